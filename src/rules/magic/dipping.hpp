// Dipping one thing into a potion.
#pragma once

#include "world/play/play.hpp"

namespace naiad {

/// Returns whether it took a move.
bool dip_into_potion(Play& play, Item& item, Item& potions);

}  // namespace naiad
