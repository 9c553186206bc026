#pragma once

#include "front/console/canvas.hpp"
#include "player/options/options.hpp"
#include "protocol/view.hpp"

namespace naiad {

/// To the right of the map, if there is room: health, the pack, the monsters in view and what can be done here.
void draw_sidebar(Canvas& canvas, const View& view, const Options& options);

}  // namespace naiad
