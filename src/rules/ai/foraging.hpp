// What monsters pick up, and eat off the floor.
#pragma once

#include "world/play/play.hpp"

namespace naiad {

bool can_carry(Play& play, const Body& monster, const Item& item);
void take_up(Play& play, Body& monster, Item& item);

/// The nearest square within a few steps that has something it wants.
std::optional<Point> find_loot(Play& play, const Body& monster);

/// After a step: takes or eats what it wants there.
void forage(Play& play, Body& monster);

}  // namespace naiad
