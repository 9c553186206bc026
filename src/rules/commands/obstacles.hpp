// Rock, bars, doors and boulders in the way of a step.
#pragma once

#include "world/play/play.hpp"

namespace naiad {

/// It says why not, where that is not plain to see.
bool can_pass(Play& play, Point to);
void mention_obstacle(Play& play, Point to);
/// Returns whether the hero can now step onto its square.
bool get_past_boulder(Play& play, Point at);
/// The same without a push.
bool squeeze_past_boulder(Play& play, Point at);
/// Returns whether the hero's form eats such things, and is still at it. The last bite leaves time for the step.
bool gnaws_at(Play& play, Point at);

}  // namespace naiad
