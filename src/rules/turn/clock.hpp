#pragma once

#include "world/play/play.hpp"

namespace naiad {

/// All that happens once a turn: new movement for everyone, timers, healing, hunger and sounds.
void begin_turn(Play& play);

/// A monster's movement for one turn. Speed is rounded to whole moves at random, so no one can count on a free step.
int roll_movement(Dice& dice, const Ruleset& rules, const Body& monster);

}  // namespace naiad
