// What runs out or comes due with the turns, other than a timed property.
#pragma once

#include "world/play/play.hpp"

namespace naiad {

void run_timers(Play& play);

}  // namespace naiad
