#pragma once

#include "world/play/play.hpp"

namespace naiad {

/// The move of a shopkeeper, priest or guard who is at peace with the hero.
void keep_post(Play& play, Body& monster);

/// For a monster that has one. An angry keeper or priest waits there for the hero, unless he has cause to pursue.
bool stays_at_post(Play& play, const Body& monster);

}  // namespace naiad
