// The hero's commands. Each returns whether it took a move.
#pragma once

#include "protocol/command.hpp"
#include "world/play/play.hpp"

namespace naiad {

/// Does the first move of a command. A longer one goes on as the hero's activity.
bool begin_command(Play& play, const Command& command);

/// Does the next move of the hero's activity.
bool continue_activity(Play& play);

/// What the hero notices and picks up on coming to a square.
void survey_square(Play& play, bool may_pick_up);
/// There must be one underfoot.
void tell_of_pile(Play& play);

/// One look for hidden doors and passages around the hero.
void search_around(Play& play);

/// Finds the hidden monsters beside the hero that are dangerous enough to be warned of.
void heed_warning(Play& play);

}  // namespace naiad
