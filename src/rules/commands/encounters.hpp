// Steps onto a square that has a monster, or is thought to.
#pragma once

#include "rules/commands/handlers.hpp"
#include "world/play/play.hpp"

namespace naiad {

// Each returns whether it took a move. `at` is the monster's square, or one of its tail's.
bool attack_monster(Play& play, Body& monster, Point at);
bool walk_into(Play& play, Body& monster, Point at, Gait gait);

}  // namespace naiad
