// What the hero puts into water on purpose.
#pragma once

#include "world/play/play.hpp"

namespace naiad {

/// As `wet`, for what the hero dips on purpose, on which the editions differ.
bool dip_in_water(Play& play, Item& item);
/// In any water that the hero stands at.
void wash_hands(Play& play);

}  // namespace naiad
