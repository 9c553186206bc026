// Monsters that want the Amulet, the Bell, the Book, the Candelabrum or a quest's artifact. They warp, and never walk.
#pragma once

#include "world/play/play.hpp"

namespace naiad {

/// Before all else in its move. Returns whether that was the move.
bool act_on_greed(Play& play, Body& monster);
/// Even with the hero inside it, it is restless.
void warp_with_prey(Play& play, Body& engulfer);

}  // namespace naiad
