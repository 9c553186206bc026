// Fighting hand to hand. Either side may not exist afterwards.
#pragma once

#include "world/play/play.hpp"

namespace naiad {

/// One swing of the hero's weapon or fist. `at` is the monster's square, or one of its tail's.
void hero_attacks(Play& play, Body& monster, Point at);

/// Each of the kicks that the hero's form has among its attacks.
void kick_in_form(Play& play, Body& monster);

/// A knight or a samurai loses standing by an unworthy blow.
void keep_code_of_honour(Play& play, const Body& monster);
/// A blow with a part of the body that is bare unless this slot is filled.
void touch_with(Play& play, const Body& monster, Slot protection);

/// What a demon or a werecreature may do before it attacks the hero.
void call_for_help(Play& play, Body& attacker);

/// All of a monster's close attacks, on the hero or on another monster. Returns whether any hit.
bool monster_attacks(Play& play, Body& attacker, Body& target);

/// Breath, spit, gaze and missiles, at where the monster takes the hero to be.
void attack_from_afar(Play& play, Body& attacker, Body& target);
/// For one that is wrong about where the hero is.
void attack_empty_square(Play& play, Body& attacker);

}  // namespace naiad
