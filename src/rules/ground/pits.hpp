// Pits and holes.
#pragma once

#include "world/play/play.hpp"

namespace naiad {

void fall_into_pit(Play& play, Body& body, bool spiked);
/// For a hero in a pit. Returns whether the square has another that they can step straight into, and they have.
bool crosses_to_next_pit(Play& play, Point to);
/// Through a hole, to a level this much deeper.
void fall_through(Play& play, Body& body, int levels);
/// For a ball that was not on the hero's square when the floor gave way.
void let_ball_follow(Play& play);

}  // namespace naiad
