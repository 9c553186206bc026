// What time does to things: they rot, hatch, rise and dwindle.
#pragma once

#include "world/play/play.hpp"

namespace naiad {

/// For each turn.
void let_items_age(Play& play);

/// What the turns that the hero has spent elsewhere have done to the things of a level.
void catch_up_items(Play& play, int absence);

}  // namespace naiad
