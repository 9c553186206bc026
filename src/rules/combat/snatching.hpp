// The bullwhip and the grappling hook, which take things from a distance.
#pragma once

#include "protocol/command.hpp"
#include "world/play/play.hpp"

namespace naiad {

// Each returns whether it took a move.
bool crack_whip(Play& play, Item& whip, const Command& command);
/// It fetches the top of a pile, or drags a small monster closer.
bool cast_hook(Play& play, Item& hook);

}  // namespace naiad
