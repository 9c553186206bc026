// The traps on boxes and chests.
#pragma once

#include "world/play/play.hpp"

namespace naiad {

/// If the box is trapped, that goes off. Returns whether the box is still there, and the hero beside it and able.
bool brave_box_trap(Play& play, Item& box);

}  // namespace naiad
