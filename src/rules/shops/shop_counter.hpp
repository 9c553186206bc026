// Buying from shopkeepers, selling to them, and paying them off.
#pragma once

#include "world/play/play.hpp"

namespace naiad {

/// For what the hero has just dropped, or is about to put into a container of the shop's.
void offer_for_sale(Play& play, Item& item);
/// Returns whether it took a move.
bool pay_shopkeeper(Play& play);
/// Whether the hero means to pay by walking into this monster.
bool is_paid_by_a_step(Play& play, const Body& monster);
/// Out of credit first. Returns false if the hero cannot afford it.
bool pay(Play& play, Shop& shop, int amount);
/// Takes gold from the hero, who must have that much, and gives it to a monster.
void hand_gold_to(Play& play, Body& monster, int amount);

}  // namespace naiad
