// Setting a bear trap or a land mine.
#pragma once

#include "world/play/play.hpp"

namespace naiad {

bool begin_setting_trap(Play& play, const Item& trap);
void finish_setting_trap(Play& play, Item& trap);

}  // namespace naiad
