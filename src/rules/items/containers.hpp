// Bags and boxes. Each function returns whether it took a move.
#pragma once

#include "world/play/play.hpp"

namespace naiad {

/// It is in the pack or underfoot.
bool use_container(Play& play, Item& container);
bool tip_container(Play& play, Item& container);

}  // namespace naiad
