// Monsters' attacks that are not blows.
#pragma once

#include "world/play/play.hpp"

namespace naiad {

/// Swallows the target, or goes on working on a hero who is already inside.
void engulf(Play& play, Body& attacker, Body& target, const Attack& attack);

/// The monster is gone afterwards.
void explode_at(Play& play, Body& attacker, Body& target, const Attack& attack);

void burst_in_vain(Play& play, Body& attacker);
void gaze_at(Play& play, Body& attacker, Body& target, const Attack& attack);
void breathe_at(Play& play, Body& attacker, const Body& target, const Attack& attack);

}  // namespace naiad
