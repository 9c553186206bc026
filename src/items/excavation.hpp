// Work with a pick or an axe, and the setting of traps.
#pragma once

#include "play/play.hpp"

namespace naiad {

/// The tool is wielded. Returns whether it took a move.
bool begin_digging(Play& play, const Item& tool, Direction direction);
void continue_digging(Play& play, Item& tool);

bool begin_setting_trap(Play& play, const Item& trap);
void finish_setting_trap(Play& play, Item& trap);

}  // namespace naiad
