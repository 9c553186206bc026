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

/// The same for what the hero drops, throws or kicks, which may go on down stairs or a hole, and take more along.
void drop_item(Play& play, Item& item, Point at);
void knock_pile_down(Play& play, Point at, Address below);

/// All but a ball and chain. Rocks become part of the ground.
void bury_pile(Play& play, Point at);

/// All but what nothing can destroy, and a ball and chain.
void destroy_pile(Play& play, Point at);

}  // namespace naiad
