// Fighting hand to hand. Either side may not exist afterwards.
#pragma once

#include "world/play/play.hpp"

namespace naiad {

/// One swing of the hero's weapon or fist.
void hero_attacks(Play& play, Body& monster);

void hero_kicks(Play& play, Body& monster);

/// What a demon or a werecreature may do before it attacks the hero.
void call_for_help(Play& play, Body& attacker);

/// All of a monster's close attacks, on the hero or on another monster. Returns whether any hit.
bool monster_attacks(Play& play, Body& attacker, Body& target);

/// Breath, spit, gaze and missiles, at where the monster takes the hero to be.
void attack_from_afar(Play& play, Body& attacker);

/// Takes up its best weapon for close fighting. Returns whether it spent its move on that.
bool draws_weapon(Play& play, Body& monster);

}  // namespace naiad
