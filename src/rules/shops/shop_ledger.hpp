// A shop's books. No rule needs to know that it is spoiling a shop's goods: they are counted before and after each of
// the hero's moves, and what has gone meanwhile is billed.
#pragma once

#include "world/play/play.hpp"

namespace naiad {

/// The shop that has the square on its floor or in its door, or null.
Shop* shop_at(Level& level, Point at);

/// Prices whatever has come to lie in the shop, and counts the stock.
void take_stock(Play& play, Shop& shop);
/// Charges for what has gone since the last count, or gives credit for gold. Returns the change in the hero's debt.
int charge_losses(Play& play, Shop& shop);

/// Gives an item and its contents the shop's price, or with `Owner::hero` none.
enum class Owner : std::uint8_t { shop, hero };
void transfer(Play& play, const Shop& shop, Item& item, Owner owner);

/// The shop's items in the hero's pack, those in containers included.
std::vector<Item*> unpaid_items(Play& play);
/// The bill and the price of all that is unpaid.
int debt_to(Play& play, const Shop& shop);

}  // namespace naiad
