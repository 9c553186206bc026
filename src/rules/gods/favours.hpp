// What a pleased god gives.
#pragma once

#include "world/play/play.hpp"

namespace naiad {

/// For a devout hero with no troubles left. The luckier, the better it can be.
void grant_favour(Play& play);
/// An artifact of the hero's alignment, or else of none. Returns false if there is none left to give.
bool grant_artifact(Play& play, int worth);
/// A few points of armor class at first, and one each time after. What was only stolen comes back whole.
void grant_protection(Play& play);

}  // namespace naiad
