// The square that the hero stands on: looking at it, sitting on it, and picking up from it.
#pragma once

#include "world/play/play.hpp"

namespace naiad {

/// What the hero notices and picks up on coming to a square.
void survey_square(Play& play, bool may_pick_up);
/// There must be one underfoot.
void tell_of_pile(Play& play);

}  // namespace naiad
