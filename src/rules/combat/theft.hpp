// Thieves take what they came for and make off with it.
#pragma once

#include "world/play/play.hpp"

namespace naiad {

void steal_item(Play& play, Body& thief, Body& victim);
void steal_gold(Play& play, Body& thief, Body& victim);

/// Those who were robbing a helpless hero are gone before the hero can lift a hand.
void scatter_robbers(Play& play);

}  // namespace naiad
