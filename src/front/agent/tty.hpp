#pragma once

#include "front/agent/arrays.hpp"
#include "front/agent/keypad.hpp"

namespace naiad {

/// Draws the 80x24 screen from the other arrays, which must be up to date.
void draw_tty(const Arrays& arrays, const Keypad& keypad);

}  // namespace naiad
