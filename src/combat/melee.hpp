// Fighting hand to hand. Either side may not exist afterwards.
#pragma once

#include "play/play.hpp"

namespace naiad {

/// One swing of the hero's weapon or fist.
void hero_attacks(Play& play, Body& monster);

void hero_kicks(Play& play, Body& monster);

/// All of a monster's close attacks, on the hero or on another monster. Returns whether any hit.
bool monster_attacks(Play& play, Body& attacker, Body& target);

}  // namespace naiad
