// A steed leaves the map while it is ridden, and lends the hero its speed.
#pragma once

#include "world/play/play.hpp"

namespace naiad {

/// Each returns whether it took a move.
bool mount(Play& play, Body& steed);
bool dismount(Play& play);
/// After any move of the hero's: practice, or a fall for a hero who can no longer keep a seat.
void stay_in_saddle(Play& play);

}  // namespace naiad
