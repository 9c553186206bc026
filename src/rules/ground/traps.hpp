// Traps, for the hero and monsters alike.
#pragma once

#include "world/play/play.hpp"

namespace naiad {

/// For a body that has come to the square of a trap, which it may float over or dodge.
void meet_trap(Play& play, Body& body);

/// The trap under a body goes off. The body may not exist afterwards.
void spring_trap(Play& play, Body& body);

/// Springs the statue trap on a square, if there is one. Returns whether a monster has come of it.
bool wake_statue(Play& play, Point at);

}  // namespace naiad
