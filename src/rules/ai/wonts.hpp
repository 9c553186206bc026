// The ways that a species has in some editions only. Both functions are for one that has any.
#pragma once

#include "world/play/play.hpp"

namespace naiad {

/// Before all else in its move. Returns whether that was the move.
bool act_on_wont(Play& play, Body& monster);
/// After a step.
void leave_traces(Play& play, Body& monster, Point from);

}  // namespace naiad
