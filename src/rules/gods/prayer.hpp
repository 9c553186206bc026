// Prayer, an activity of three turns.
#pragma once

#include "world/play/play.hpp"

namespace naiad {

/// Returns whether it took a move.
bool begin_prayer(Play& play);
/// Returns false, having brought the answer, once the prayer is over.
bool continue_prayer(Play& play);

}  // namespace naiad
