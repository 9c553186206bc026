// What only some forms can eat: metal, or anything organic.
#pragma once

#include "world/play/play.hpp"

namespace naiad {

bool is_edible(const Game& game, const Item& item);

/// Eats one thing that is not food. Jewelry may leave its magic behind.
void eat_odd_thing(Play& play, Item& stack);

/// Offers the one underfoot to a hero who eats metal. Returns whether it was eaten.
bool eat_bear_trap(Play& play);

}  // namespace naiad
