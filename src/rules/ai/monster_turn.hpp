#pragma once

#include "world/play/play.hpp"

namespace naiad {

/// Every monster with a move in hand takes one. Returns whether any has another.
bool move_monsters(Play& play);

}  // namespace naiad
