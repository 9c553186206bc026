// The way across a level, for a test that may read the map.
#pragma once

#include <functional>

#include "world/state/level.hpp"

namespace naiad {

/// What it costs to enter a square: 1 or more, or 0 if it cannot be entered.
using Toll = std::function<int(Point)>;

/// There is no diagonal step at a door or between two obstacles.
bool allows_step(const Level& level, Point from, Point to);

/// The first square on the cheapest way. `nowhere` if there is none.
Point next_square(const Level& level, Point from, Point to, const Toll& toll);

Direction direction_to(Point from, Point neighbour);

}  // namespace naiad
