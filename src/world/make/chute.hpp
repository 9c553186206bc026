// The rolling boulder trap at the head of a row of holes in Sokoban.
#pragma once

#include "world/play/play.hpp"

namespace naiad {

/// It takes the place of the first hole of each long row.
void lay_chutes(Level& level);

}  // namespace naiad
