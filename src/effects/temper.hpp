// Waking, angering and frightening monsters.
#pragma once

#include "play/play.hpp"

namespace naiad {

/// Wakes the monsters whose squared distance is below `squared_reach`.
void make_noise(Play& play, Point at, int squared_reach);

/// What being attacked by the hero does to a monster's temper.
void provoke(Play& play, Body& monster);

/// With `turns` of 0 it flees until it is unhurt and finds its courage.
void frighten(Play& play, Body& monster, int turns);

bool is_peaceful_watchman(const Body& monster);

/// Every peaceful watchman turns on the hero.
void anger_watch(Play& play);

}  // namespace naiad
