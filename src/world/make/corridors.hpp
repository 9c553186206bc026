// Joins a level's rooms with doors and corridors.
#pragma once

#include <vector>

#include "base/dice.hpp"
#include "world/state/level.hpp"

namespace naiad {

/// What stocking needs to know of the digging.
struct Passages {
    SquareSet dug;              // all that is not solid rock, walls included
    std::vector<Point> byways;  // corridor squares that one can reach every room without
    std::vector<Point> closets;
};

enum class Secrets : bool { none, some };

/// The level's rooms must be those of a `RoomPlan`. Afterwards all are connected, if perhaps by secret ways.
/// Closets have secret doors either way.
Passages dig_corridors(Level& level, Dice& dice, Secrets secrets = Secrets::some);

}  // namespace naiad
