// Work with a pick or an axe.
#pragma once

#include "world/play/play.hpp"

namespace naiad {

/// The tool is wielded. Returns whether it took a move.
bool begin_digging(Play& play, const Item& tool, Direction direction);
void continue_digging(Play& play, Item& tool);

}  // namespace naiad
