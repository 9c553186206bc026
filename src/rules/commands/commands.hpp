// The hero's commands. Each returns whether it took a move.
#pragma once

#include "protocol/command.hpp"
#include "world/play/play.hpp"

namespace naiad {

/// Does the first move of a command. A longer one goes on as the hero's activity.
bool begin_command(Play& play, const Command& command);

/// Does the next move of the hero's activity.
bool continue_activity(Play& play);

}  // namespace naiad
