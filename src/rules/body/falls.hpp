// What a hero suffers who comes to a level the hard way.
#pragma once

#include "world/play/play.hpp"

namespace naiad {

void tumble_down_stairs(Play& play);

/// Through a hole or a trap door.
void land_from_fall(Play& play, int levels);

}  // namespace naiad
