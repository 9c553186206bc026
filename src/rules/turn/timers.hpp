// What runs out or comes due with the turns, other than a timed property.
#pragma once

#include "world/play/play.hpp"

namespace naiad {

void run_timers(Play& play);

/// What the turns that the hero has spent elsewhere have done to the things of a level.
void catch_up_items(Play& play, int absence);

}  // namespace naiad
