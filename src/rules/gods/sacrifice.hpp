#pragma once

#include "world/play/play.hpp"

namespace naiad {

/// On the altar that the hero stands on. The corpse is in the pack or underfoot.
void sacrifice(Play& play, Item& corpse);

}  // namespace naiad
