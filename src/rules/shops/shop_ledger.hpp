// A shop's books. No rule needs to know that it is using or spoiling a shop's goods: they are counted before and
// after each move, and what has changed meanwhile is billed.
#pragma once

#include "world/play/play.hpp"

namespace naiad {

/// The tended shop that the square belongs to, or null.
Shop* shop_at(Level& level, Point at);

/// Prices whatever has come to lie in the shop, and counts it all.
void take_stock(Play& play, Shop& shop);
/// Counts only the goods again, after they have been paid for, sold or repriced.
void count_goods(Play& play, Shop& shop);
/// Bills what has been used, spoilt or lost since the last count, and returns the sum.
int bill_goods(Play& play, Shop& shop);
/// The same for only what the hero carried, after the monsters' moves.
int bill_carried_goods(Play& play, Shop& shop);
/// Gold that the hero has taken is a debt, and what the hero has left is credit. Returns the change in the debt.
int bill_gold(Play& play, Shop& shop);

/// Gives an item and its contents the shop's price, or with `Owner::hero` none.
enum class Owner : std::uint8_t { shop, hero };
void transfer(Play& play, const Shop& shop, Item& item, Owner owner);
/// On the floor and in the customer's pack, those in containers included.
std::vector<Item*> goods_of(Play& play, const Shop& shop);
/// The shop's items in the hero's pack, those in containers included.
std::vector<Item*> unpaid_items(Play& play);

}  // namespace naiad
