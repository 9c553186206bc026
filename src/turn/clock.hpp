#pragma once

#include "play/play.hpp"

namespace naiad {

/// All that happens once a turn: new movement for everyone, timers, healing, hunger and sounds.
void begin_turn(Play& play);

}  // namespace naiad
