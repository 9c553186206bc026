#pragma once

#include "session/fair/workshop.hpp"

namespace naiad {

/// Stocks a draft of the level as if it were new, and takes over what the hero would have had no sign of.
void restock(Game& game, Level& level, Workshop& workshop);

}  // namespace naiad
