// The numbers that the NetHack Learning Environment gives to what is on the map.
#pragma once

#include <cstdint>
#include "protocol/message.hpp"
#include "protocol/view.hpp"

namespace naiad {

namespace glyphs {
inline constexpr int monster = 0;
inline constexpr int pet = 381;
inline constexpr int invisible = 762;
inline constexpr int detected = 763;
inline constexpr int corpse = 1144;
inline constexpr int ridden = 1525;
inline constexpr int object = 1906;
inline constexpr int ground = 2359;
inline constexpr int blast = 2446;
inline constexpr int ray = 2509;
inline constexpr int stomach = 2541;
inline constexpr int warning = 5589;
inline constexpr int statue = 5595;
inline constexpr int none = 5976;
}  // namespace glyphs

inline int number_of(Species species) { return species_table[species].glyph; }
/// A look that 3.6 lacks has the number of the one before it.
int number_of(ItemKind look);

int item_glyph(ItemKind look, Species species);
/// `offset` is from the hero.
int stomach_glyph(Species engulfer, Point offset);
/// A cell does not tell which part of a stomach it is, so each has the glyph of the first.
int glyph_of(const Cell& cell);
/// Nothing for a mere mark.
std::optional<int> glyph_of(const Glimpse& glimpse);

/// There a floor that is out of sight counts as dark, even in a lit room.
constexpr bool is_dark_floor(const Cell& cell) {
    return cell.shown == Shown::ground &&
           (cell.ground == Ground::dark_floor || (cell.ground == Ground::floor && !cell.marks.has(CellMark::in_sight)));
}

/// What the arrays have for one square.
/// As wide as a register, or it would be put together in memory.
struct alignas(8) Looks {
    std::int16_t glyph = 0;
    std::uint8_t symbol = 0;
    std::uint8_t colour = 0;
    std::uint8_t special = 0;
};

Looks looks_of(const Cell& cell);

}  // namespace naiad
