// The traps that work by magic.
#pragma once

#include "world/play/play.hpp"

namespace naiad {

void spring_fire_trap(Play& play, Body& body);
/// The same, for a caller that has said where the flame comes from.
void burn_in_tower_of_flame(Play& play, Body& body);
void spring_magic_trap(Play& play, Body& body);
void spring_anti_magic_field(Play& play, Body& body);
void spring_polymorph_trap(Play& play, Body& body);
void spring_teleporter(Play& play, Body& body, TrapKind kind);

/// For a body on a vault's teleporter, which works only once for the hero.
void teleport_to_vault(Play& play, Body& body);

/// For a hero who means to set off the trap underfoot. Returns whether it is a level teleporter that obeys.
bool takes_level_teleporter(Play& play);

}  // namespace naiad
