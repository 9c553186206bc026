// Searching for hidden doors, traps and monsters.
#pragma once

#include "world/play/play.hpp"

namespace naiad {

/// One look for hidden doors and passages around the hero.
void search_around(Play& play);

/// Finds the hidden monsters beside the hero that are dangerous enough to be warned of.
void heed_warning(Play& play);

}  // namespace naiad
