// What shops ask and offer.
#pragma once

#include "world/play/play.hpp"

namespace naiad {

/// For one of the stack.
int asking_price(const Game& game, const Shop& shop, const Item& item);
/// For the whole stack, with its contents. 0 if the shop does not deal in it.
int offered_price(const Game& game, const Shop& shop, const Item& item);
/// What a price tells the hero. Nothing for gems, artifacts and what has contents, whose prices do not go by their kind
/// alone.
std::optional<Clue> price_clue(const Game& game, const Shop& shop, const Item& item, Evidence evidence);

/// What each charge of an unpaid item costs to use.
inline int fee_for_charge(const Item& item) { return item.price / (item.item_class() == ItemClass::wand ? 4 : 10); }

}  // namespace naiad
