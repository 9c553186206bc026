#pragma once

#include "world/play/play.hpp"

namespace naiad {

/// The move of a shopkeeper, priest or guard who is at peace with the hero.
void keep_post(Play& play, Body& monster);

/// Returns whether it is a watchman who has caught the hero at a locked door.
bool watches_lock(Play& play, const Body& watchman);

}  // namespace naiad
