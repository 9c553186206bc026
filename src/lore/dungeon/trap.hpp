// The kinds of trap.
#pragma once

#include <cstdint>
#include <string_view>

#include "base/colour.hpp"
#include "base/enum.hpp"

namespace naiad {

NAIAD_ENUM(TrapKind, std::uint8_t, arrow, dart, falling_rock, squeaky_board, bear, land_mine, rolling_boulder,
           sleeping_gas, rust, fire, pit, spiked_pit, hole, trap_door, teleportation, level_teleporter, magic_portal,
           web, statue, magic, anti_magic, polymorph, vibrating_square)

struct TrapInfo {
    std::string_view name;
    Colour colour = Colour::gray;
    int least_depth = 1;  // at which the dungeon has it
};

inline constexpr EnumArray<TrapKind, TrapInfo> trap_table{{{
    {"arrow trap", Colour::cyan},
    {"dart trap", Colour::cyan},
    {"falling rock trap", Colour::gray},
    {"squeaky board", Colour::brown},
    {"bear trap", Colour::cyan},
    {"land mine", Colour::red, 6},
    {"rolling boulder trap", Colour::gray, 2},
    {"sleeping gas trap", Colour::bright_blue, 2},
    {"rust trap", Colour::blue},
    {"fire trap", Colour::orange},
    {"pit", Colour::black},
    {"spiked pit", Colour::black, 5},
    {"hole", Colour::brown},
    {"trap door", Colour::brown},
    {"teleportation trap", Colour::magenta},
    {"level teleporter", Colour::magenta, 5},
    {"magic portal", Colour::bright_magenta},
    {"web", Colour::gray, 7},
    {"statue trap", Colour::gray, 8},
    {"magic trap", Colour::bright_blue},
    {"anti-magic field", Colour::bright_blue},
    {"polymorph trap", Colour::bright_green, 8},
    {"vibrating square", Colour::magenta},
}}};

constexpr const TrapInfo& info(TrapKind kind) { return trap_table[kind]; }
constexpr bool is_pit(TrapKind kind) { return is_any_of(kind, TrapKind::pit, TrapKind::spiked_pit); }
constexpr bool is_hole(TrapKind kind) { return is_any_of(kind, TrapKind::hole, TrapKind::trap_door); }
constexpr bool is_gap(TrapKind kind) { return is_pit(kind) || is_hole(kind); }

/// The game cannot be won without these, so nothing destroys them.
constexpr bool is_fixed(TrapKind kind) { return is_any_of(kind, TrapKind::magic_portal, TrapKind::vibrating_square); }

}  // namespace naiad
