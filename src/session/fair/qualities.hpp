// The hidden side of things that stay where they are.
#pragma once

#include "session/fair/workshop.hpp"

namespace naiad {

/// The blessings, numbers and contents of what the hero carries.
void redraw_pack(Game& game, Workshop& workshop);

/// The same for all other items of the level, the hit points and gear of its monsters, and its fountains' magic.
void redraw_qualities(Game& game, Level& level, Workshop& workshop);

}  // namespace naiad
