// Things that break, and what a potion does when it is not drunk.
#pragma once

#include "play/play.hpp"

namespace naiad {

/// For an item that has hit something hard. Returns whether it broke, and so is gone.
bool maybe_break(Play& play, Item& item, Point at);

/// A potion that smashes on a body, thrown or swung by `thrower`. It is used up.
void smash_potion(Play& play, Item& potion, Body& target, const Body& thrower);

/// The hero may learn the potion by it, or name it.
void breathe_vapour(Play& play, const Item& potion);

}  // namespace naiad
