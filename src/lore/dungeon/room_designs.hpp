// The rooms of the main dungeon that are more than a plain floor, where a ruleset has any.
#pragma once

#include "lore/dungeon/blueprint.hpp"

namespace naiad {

// The first three are plain rooms with a theme, and only a `stocked` one also has what an ordinary room has. The
// drawing of an `odd` room is its shape. That of a `structure` has floor all round, for doors to open onto.
NAIAD_ENUM(RoomStyle, std::uint8_t, themed, dark, stocked, odd, structure)

struct RoomDesign {
    RoomStyle style{};
    Blueprint drawing;  // of at most 14 squares by 7, and an odd room's of at most 84 in all
    int least_difficulty = 0;

    int weight() const { return drawing.weight; }
};

std::span<const RoomDesign> room_designs();

}  // namespace naiad
