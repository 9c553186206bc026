// What both drinking from a fountain and dipping into it can bring about.
#pragma once

#include "world/play/play.hpp"

namespace naiad {

void release_snakes(Play& play);
void release_demon(Play& play);
void attract_nymph(Play& play);
void find_gem(Play& play);

bool is_looted(Play& play);

}  // namespace naiad
