// What a hero suffers who comes to a level the hard way.
#pragma once

#include "world/play/play.hpp"

namespace naiad {

void tumble_down_stairs(Play& play);

/// For a ball that was not on the hero's square when the floor gave way.
void let_ball_follow(Play& play);

}  // namespace naiad
