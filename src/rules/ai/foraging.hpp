// What monsters pick up, put on, and eat off the floor.
#pragma once

#include "world/play/play.hpp"

namespace naiad {

bool can_carry(Play& play, const Body& monster, const Item& item);
/// It puts on what is better than what it wears.
void take_up(Play& play, Body& monster, Item& item);
/// A hero who sees a pet shift things that have been looked at already need not look at them again.
void recognise_fetched_pile(Play& play, Point at);
/// The nearest square within a few steps that has something it wants, which may be its own.
std::optional<Point> find_loot(Play& play, const Body& monster);
/// Takes what it wants from its square.
void gather(Play& play, Body& monster);
/// For those that eat what lies about, and are no pets.
void graze(Play& play, Body& monster);

}  // namespace naiad
