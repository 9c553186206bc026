// Exploring. It goes by the hero's memory of the map, and stops for whatever is new.
#pragma once

#include "world/play/play.hpp"

namespace naiad {

bool continue_exploring(Play& play);
bool continue_seeking_hidden_way(Play& play);

}  // namespace naiad
