// Running, which goes by the hero's memory of the map, never by the truth.
#pragma once

#include "world/play/play.hpp"

namespace naiad {

bool continue_running(Play& play);

}  // namespace naiad
