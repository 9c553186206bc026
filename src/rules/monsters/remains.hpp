#pragma once

#include "rules/body/damage.hpp"
#include "world/play/play.hpp"

namespace naiad {

/// All that follows a monster's death: its belongings and corpse, and its killer's reward or blame.
void leave_remains(Play& play, Body& monster, const Cause& cause);

/// Rolls whether anything of its body is left.
bool leaves_corpse(Play& play, const Body& monster);

}  // namespace naiad
