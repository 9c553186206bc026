#pragma once

#include "play/play.hpp"

namespace naiad {

/// 0 to `count` - 1, pulled towards 0 by good Luck and away from it by bad. Low is always good for the hero.
int lucky_roll(Play& play, int count);

void change_luck(Play& play, int change);

/// Alters the hero's standing with their god. Good deeds count only up to a limit that grows with time.
void change_alignment_record(Play& play, int change);

}  // namespace naiad
