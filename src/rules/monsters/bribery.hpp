// Monsters that gold can buy off.
#pragma once

#include "world/play/play.hpp"

namespace naiad {

/// A peaceful demon prince names the price of passage, and leaves or attacks.
void demand_toll(Play& play, Body& demon);
/// Returns whether it has caught the gold that the hero threw.
bool catches_gold(Play& play, Body& monster, Item& gold);

}  // namespace naiad
