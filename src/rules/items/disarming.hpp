// Looking for traps on doors and boxes, and taking them off.
#pragma once

#include "world/play/play.hpp"

namespace naiad {

/// The shut door on the square, or a box on the hero's own. A `sure` hand never fails. Returns whether it took a move.
bool inspect_lock(Play& play, Point at, bool sure);

/// Whether the hero carries the Master Key, and it is willing.
bool has_master_key(const Game& game);

}  // namespace naiad
