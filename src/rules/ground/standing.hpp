// The one place that judges whether the hero can stay as and where they are. Any rule may change the hero's form,
// gear or square, or the ground itself, and need not think of what follows.
#pragma once

#include "world/play/play.hpp"

namespace naiad {

/// Footing, breath and hold. It does nothing if all is well, and so may be called at any time between rules.
void review_footing(Play& play);

}  // namespace naiad
