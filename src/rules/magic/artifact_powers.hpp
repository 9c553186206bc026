#pragma once

#include "protocol/command.hpp"
#include "world/play/play.hpp"

namespace naiad {

/// Calls on an artifact's power. Returns whether it took a move.
bool invoke(Play& play, Item& item, const Command& command);

}  // namespace naiad
