// Boulders on the move.
#pragma once

#include "world/play/play.hpp"

namespace naiad {

/// For the trap that a body is on.
void release_boulder(Play& play, Body& body);
/// For a boulder that has just come onto a square. Returns whether a trap, a pit or a pool there has taken it.
bool takes_boulder(Play& play, Item& boulder, Point at, Chance of_mine);

/// For a boulder that the hero has pushed onto a square. A trap there may roll it on until something stops it.
void maybe_set_rolling(Play& play, Point at, Point step);

}  // namespace naiad
