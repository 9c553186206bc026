// The dead who lie under a haunted level, and rise as zombies.
#pragma once

#include "world/play/play.hpp"

namespace naiad {

/// Once a turn. A heavy tread nearby takes a third off the time that they have left.
void stir_buried_dead(Play& play);

}  // namespace naiad
