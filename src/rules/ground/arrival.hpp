// What a square does to whatever comes to rest on it.
#pragma once

#include "world/play/play.hpp"

namespace naiad {

/// Puts a body on a free square, with all that follows. It may not exist afterwards.
void arrive(Play& play, Body& body, Point at);

/// Lets the square that a body is on act on it: water swallows, and a sink pulls down whoever floats over it.
void meet_ground(Play& play, Body& body);

/// The same for a body that has just begun or ceased to float, where it is.
void settle_onto_ground(Play& play, Body& body);

/// Drops an item on a square, from wherever it is. It may not exist afterwards.
void land_item(Play& play, Item& item, Point at);

/// All but a ball and chain.
void bury_pile(Play& play, Point at);

}  // namespace naiad
