// Shopkeepers who are robbed or angered, and how they are appeased.
#pragma once

#include "world/play/play.hpp"

namespace naiad {

/// What a theft does to the hero's standing with their god: a chaotic one approves.
void shift_standing(Play& play, int direction);
/// He leaves his shop for as long as it takes.
void pursue(Play& play, Body& keeper);
/// For a ware on the floor that is about to be polymorphed. It is not billed, for what it becomes is the shop's too.
void resent_meddling(Play& play, const Item& ware);

/// All that the hero owes counts as stolen. Returns whether there was anything beyond the credit.
bool rob(Play& play, Shop& shop);
/// With `at_door` they come for the hero on the spot, and else to the stairs and to the keeper.
void call_kops(Play& play, const Shop& shop, bool at_door);
/// Raises the prices when the keeper has turned angry, and lowers them when he has calmed.
void heed_temper(Play& play, Shop& shop);
/// He goes home, from any level.
void pacify(Play& play, Body& keeper);

/// For a keeper who is about to follow the hero off his level.
void take_debt_along(Play& play, Body& keeper);
/// Gives each keeper who has come back to his level his shop again.
void reinstate_keepers(Play& play);

}  // namespace naiad
