// Putting the hero in irons, and pulling a pet along.
#pragma once

#include "world/play/play.hpp"

namespace naiad {

void punish(Play& play);
/// After a step from `from`: a pet that lags is tugged at, chokes on a cursed leash, or slips it.
void tug_leashes(Play& play, Point from);

/// Before a step. Returns whether the ball keeps the hero from it.
bool is_held_by_ball(Play& play, Point to);

}  // namespace naiad
