// Polearms, the bullwhip and the grappling hook, which work at a distance.
#pragma once

#include "protocol/command.hpp"
#include "world/play/play.hpp"

namespace naiad {

// Each returns whether it took a move.

/// Strikes at two squares' distance with the wielded polearm or lance.
bool pound(Play& play, Item& polearm, const Command& command);
bool crack_whip(Play& play, Item& whip, const Command& command);
bool cast_hook(Play& play, Item& hook);

}  // namespace naiad
