#pragma once

#include "world/play/play.hpp"

namespace naiad {

/// Calls on an artifact's power. Returns whether it took a move.
bool invoke(Play& play, Item& item);

}  // namespace naiad
