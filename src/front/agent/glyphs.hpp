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
constexpr bool is_lit_corridor(const Cell& cell) { return cell.shown == Shown::ground && cell.marks.has(CellMark::lit); }

inline int ground_glyph(const Cell& cell) {
    constexpr int lit_corridor = 22;
    static constexpr EnumArray<Ground, std::uint8_t> numbers{{0,  0,  1,  2,  3,  4,  5,  6,  7,  8,  9,  10, 11,
                                                          12, 13, 14, 15, 16, 17, 18, 37, 19, 20, 21, 33, 35,
                                                          39, 40, 23, 24, 25, 26, 27, 28, 29, 30, 31, 32, 34}};
    return glyphs::ground + (is_lit_corridor(cell) ? lit_corridor : numbers[is_dark_floor(cell) ? Ground::dark_floor : cell.ground]);
}

constexpr std::uint8_t colour_of(const Cell& cell) {
    if (cell.symbol == ' ') return 0;
    if (is_dark_floor(cell)) return index_of(Colour::plain);
    return static_cast<std::uint8_t>(is_lit_corridor(cell) ? Colour::white : cell.colour);
}

/// The bits of its `specials`.
std::uint8_t specials_of(const Cell& cell);

}  // namespace naiad
