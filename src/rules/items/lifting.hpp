#pragma once

#include "world/play/arguments.hpp"
#include "world/play/play.hpp"

namespace naiad {

/// Moves some of a stack, or all if `count` is 0, from the floor or a container into the hero's pack. Returns whether
/// that was worth a move.
bool pick_up(Play& play, Item& stack, int count);

/// The same for each. A full pack is told of once.
bool pick_up_several(Play& play, const std::vector<Chosen>& chosen);

/// A corpse that leaves an ice box starts to age again.
void defrost(Play& play, Item& item);

}  // namespace naiad
