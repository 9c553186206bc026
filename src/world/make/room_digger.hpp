#pragma once

#include "world/state/level.hpp"

namespace naiad {

/// Digs a room with this floor, and puts walls around it.
void dig_room(Level& level, Area floor, bool lit);

}  // namespace naiad
