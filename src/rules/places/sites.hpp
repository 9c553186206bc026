// What happens on coming to a special level.
#pragma once

#include "world/play/play.hpp"

namespace naiad {

void greet_arrival(Play& play, bool first_time);

}  // namespace naiad
