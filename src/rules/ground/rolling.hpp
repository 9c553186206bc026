// Boulders on the move.
#pragma once

#include "world/play/play.hpp"

namespace naiad {

/// For the trap that a body is on.
void release_boulder(Play& play, Body& body);
/// For a boulder that has just come onto a square. Returns whether a trap, a pit or a pool there has taken it.
bool takes_boulder(Play& play, Item& boulder, Point at, Chance of_mine);

}  // namespace naiad
