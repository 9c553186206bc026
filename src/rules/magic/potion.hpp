#pragma once

#include "world/play/inventory.hpp"
#include "world/play/play.hpp"

namespace naiad {

/// The hero drinks one of the stack, and learns its kind or may name it.
void quaff(Play& play, Item& potions);

/// The effect alone, which some spells share.
Effect work_potion(Play& play, const Item& potion);

}  // namespace naiad
