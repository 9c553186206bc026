// The loop of the game: the hero's move, the monsters' moves, the clock.
#pragma once

#include "protocol/command.hpp"
#include "world/play/play.hpp"

namespace naiad {

/// A command's own work, however many moves that takes. The rest of the world has not yet answered the last of them.
void perform(Play& play, const Command& command);

/// What must follow any move of the hero's before another begins.
void settle(Play& play);

/// Lets monsters and clock go on until the hero can act again.
void pass_time(Play& play);

/// Both of these in turn, until the game wants its next command.
void play_command(Play& play, const Command& command);

}  // namespace naiad
