#pragma once

#include "world/state/game.hpp"

namespace naiad {

/// Draws anew where the branches and special levels lie, as far as the levels that are made allow, and the tune.
void redraw_atlas(Game& game, Stream stream);

}  // namespace naiad
