#pragma once

#include "play/play.hpp"

namespace naiad {

/// All that follows a monster's death: its belongings and corpse, and its killer's reward or blame.
void leave_remains(Play& play, Body& monster, const Body* killer);

}  // namespace naiad
