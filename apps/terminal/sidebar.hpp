#pragma once

#include "protocol/view.hpp"
#include "terminal/canvas.hpp"

namespace naiad {

/// To the right of the map, if there is room: what can be done here, the monsters in view and the pack.
void draw_sidebar(Canvas& canvas, const View& view);

}  // namespace naiad
