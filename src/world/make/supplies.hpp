// What earlier adventurers have left on the first levels.
#pragma once

#include "world/play/play.hpp"

namespace naiad {

/// Where the ruleset has them. The level's ordinary rooms must be furnished.
void leave_supplies(Play& play, Stream stream);

}  // namespace naiad
