// The one place that judges whether the hero can stay as and where they are. Any rule may change the hero's form,
// gear or square, or the ground itself, and need not think of what follows.
#pragma once

#include "world/play/play.hpp"

namespace naiad {

/// For a hero who is held, or in or over a liquid.
void review_plight(Play& play);

/// Footing, breath and hold. It does nothing if all is well, and so may be called at any time between rules.
inline void review_footing(Play& play) {
    // Most of the time the hero stands free on dry ground.
    if (play.you.held_by || play.you.knacks.has(Knack::submerged) || is_liquid(play.level.tile(play.hero().at).terrain))
        review_plight(play);
    else play.you.moves_in_lava = 0;
}

}  // namespace naiad
