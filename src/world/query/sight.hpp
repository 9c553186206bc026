// Lines of sight.
#pragma once

#include "world/state/game.hpp"

namespace naiad {

/// Fills in what can be seen from a square: all in line that is lit or adjacent, or nothing if blind.
void work_out_sight(Sight& sight, const Level& level, Point from, bool blind);

/// Adds all that is within the radius, lit or not.
void see_through_walls(Sight& sight, int radius);

/// Whether nothing blocks the straight line between two squares. The ends themselves may be opaque.
bool clear_line(const Level& level, Point from, Point to);

}  // namespace naiad
