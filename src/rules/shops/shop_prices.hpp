// What shops ask and offer.
#pragma once

#include "world/play/play.hpp"

namespace naiad {

/// For one of the stack.
int asking_price(const Game& game, const Shop& shop, const Item& item);
/// While it stays the same, so do all asking prices.
Pricing pricing_in(const Game& game, const Shop& shop);
/// For the whole stack, with its contents. 0 if the shop does not deal in it.
int offered_price(const Game& game, const Shop& shop, const Item& item);
/// What a price tells the hero. Nothing where it does not go by the kind alone, as for an artifact or a full bag.
std::optional<Clue> price_clue(const Game& game, const Shop& shop, const Item& item, Evidence evidence);

/// Remembers what has been asked or offered for one of them, if that goes by its kind.
void note_quote(Play& play, const Item& item, Evidence evidence, int price);

bool deals_in(const Shop& shop, const Item& item);

}  // namespace naiad
