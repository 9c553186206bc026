// What `fire` does beyond throwing from the quiver, if the player likes.
#pragma once

#include "protocol/command.hpp"
#include "world/play/play.hpp"

namespace naiad {

/// Whether `fire` with an empty quiver would use it.
bool is_fired_from_hand(const Item& weapon);
bool fire_from_hand(Play& play, const Item& weapon, const Command& command);
/// Takes up the launcher for what is in the quiver, if there is one to take, and shoots.
bool fire_with_launcher(Play& play, const Item& missiles, const Command& command);

}  // namespace naiad
