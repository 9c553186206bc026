// How true, how far and how many at a time the hero throws or shoots.
#pragma once

#include "world/play/play.hpp"

namespace naiad {

bool is_made_for_throwing(const Item& item);

/// It hits if a d20 comes up no higher than this.
int throwing_accuracy(Play& play, const Item& missile, const Body& monster);
int throwing_range(Play& play, const Item& missile);
int roll_volley(Play& play, const Item& stack);

}  // namespace naiad
