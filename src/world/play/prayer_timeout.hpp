// The wait until the next prayer. It is changed only here, so that the hero's reckoning of it keeps in step.
#pragma once

#include "world/play/play.hpp"

namespace naiad {

void delay_prayer(Play& play, PrayerDelay delay);
/// Ends the wait, in a way that the hero is aware of.
void clear_prayer_timeout(Play& play);
/// A new wait, which is rolled wildly.
void restart_prayer_timeout(Play& play, int typical);

/// A timeout that the hero might have now, by the reckoning alone and the detail dice. Nothing if the dice have fallen
/// in a way that the hero knows they did not.
std::optional<int> guess_prayer_timeout(Play& play);
/// Puts such a guess in the place of the truth.
void redraw_prayer_timeout(Play& play);

}  // namespace naiad
