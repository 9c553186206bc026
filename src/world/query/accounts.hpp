// What the hero owes to shopkeepers.
#pragma once

#include "world/state/game.hpp"

namespace naiad {

/// For sums that are added up again and again.
inline int capped(std::int64_t sum) { return static_cast<int>(std::min<std::int64_t>(sum, INT32_MAX / 2)); }

/// The item itself, or the container that it is in, however deep.
inline const Item& outermost(const Level& level, const Item& item) {
    const Item* outer = &item;
    while (outer->place == Place::container) outer = &level.items[outer->container];
    return *outer;
}

/// What a shop asks for the whole stack and all that it holds.
int price_with_contents(const Level& level, const Item& item);

/// The square just inside the door is no part of the display: what is left there is neither bought nor claimed.
inline bool is_on_sale_at(const Shop& shop, Point at) {
    return shop.floor.contains(at) && squared_distance(at, shop.door) > 1;
}

/// Fees, what is used up, and the price of all that the hero carries unpaid. Credit is not taken off.
int debt_to(const Level& level, const Shop& shop, const Body& hero);

std::vector<std::string> used_up_lines(const Game& game);
/// In the containers of the pack that the hero has looked into.
int known_stowed_gold(const Level& level, const Body& hero);
std::vector<std::string> account_lines(const Game& game);

}  // namespace naiad
