#pragma once

#include "world/play/play.hpp"

namespace naiad {

/// Gives a new monster the weapons, armor and belongings of its kind, and dresses it.
void outfit_monster(Play& play, Body& monster);

/// Puts on the best of the armor that a monster carries.
void dress_monster(Level& level, Body& monster);

/// Whether it fits, and is better than what the monster has on.
bool would_wear(const Level& level, const Body& monster, const Item& item);
Slot slot_for(const Item& gear);

}  // namespace naiad
