// Eating. A meal is an activity of one bite a move.
#pragma once

#include "world/play/play.hpp"

namespace naiad {

/// The food is in the hero's pack or underfoot.
void begin_meal(Play& play, Item& stack);
void continue_meal(Play& play, Item& food);

void begin_opening_tin(Play& play, Item& stack);
void eat_from_tin(Play& play, Item& tins);

void read_fortune(Play& play, const Item& cookie);

/// Returns whether the hero is out cold.
bool suffer_rotten_food(Play& play);
void suffer_poisonous_food(Play& play, std::string_view what);

}  // namespace naiad
