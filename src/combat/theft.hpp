// Thieves take what they came for and make off with it.
#pragma once

#include "play/play.hpp"

namespace naiad {

void steal_item(Play& play, Body& thief, Body& victim);
void steal_gold(Play& play, Body& thief, Body& victim);

}  // namespace naiad
