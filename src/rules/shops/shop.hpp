// Dealings with shopkeepers.
#pragma once

#include "world/play/play.hpp"

namespace naiad {

/// Before and after each of the hero's moves, on a level with shops.
void open_shops(Play& play);
void mind_shops(Play& play);
/// For a hero who is about to leave the level.
void abscond_from_shops(Play& play);

/// For what the hero has just dropped.
void offer_for_sale(Play& play, Item& item);
/// Returns whether it took a move.
bool pay_shopkeeper(Play& play);
void chat_with_shopkeeper(Play& play, const Body& keeper);
/// Whether its keeper would stand in the door.
bool bars_the_door(Play& play, const Shop& shop);

/// Takes gold from the hero, who must have that much, and gives it to a monster.
void hand_gold_to(Play& play, Body& monster, int amount);

}  // namespace naiad
