#pragma once

#include "front/agent/arrays.hpp"
#include "front/agent/dialogue.hpp"
#include "session/driver/knowledge.hpp"

namespace naiad {

/// Draws the 80x24 screen from the other arrays, which must be up to date.
void draw_tty(const Arrays& arrays, const Knowledge& known, const Dialogue& dialogue);

}  // namespace naiad
