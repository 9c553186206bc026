// Picking and forcing locks. Each is an activity with one try a move.
#pragma once

#include "protocol/command.hpp"
#include "world/play/play.hpp"

namespace naiad {

/// Each returns whether it took a move.
bool begin_picking_lock(Play& play, Item& key, const Command& command);
bool begin_forcing_lock(Play& play);

void continue_picking_lock(Play& play, const Item& key);
void continue_forcing_lock(Play& play, Item& weapon);

void kick_box(Play& play, Item& box, bool trained);

}  // namespace naiad
