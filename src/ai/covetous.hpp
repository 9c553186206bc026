// Monsters that want what the hero has come for, and the demon princes who will take gold instead.
#pragma once

#include "play/play.hpp"

namespace naiad {

/// Before all else in its move. Returns whether that was the move.
bool act_on_greed(Play& play, Body& monster);

void appear_beside_hero(Play& play, Body& monster);

}  // namespace naiad
