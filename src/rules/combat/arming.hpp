// Which weapon a monster takes in hand.
#pragma once

#include "world/play/play.hpp"

namespace naiad {

/// Takes up its best weapon for close fighting. Returns whether it spent its move on that.
bool draws_weapon(Play& play, Body& monster);
/// Returns whether it spent its move on that, and so false if the item was in hand already or cannot be.
bool takes_in_hand(Play& play, Body& monster, Item& item);
/// Its strength, its shield and its hatred of silver allow it.
bool can_wield(const Game& game, const Body& monster, const Item& item);

}  // namespace naiad
