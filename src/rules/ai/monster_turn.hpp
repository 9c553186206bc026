#pragma once

#include "world/play/play.hpp"

namespace naiad {

/// One move of a monster: it wakes, recovers, walks or attacks.
void take_monster_move(Play& play, Body& monster);

}  // namespace naiad
