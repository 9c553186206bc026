// Waking, angering and frightening monsters.
#pragma once

#include "world/play/play.hpp"

namespace naiad {

/// Wakes the monsters whose squared distance is below `squared_reach`.
void make_noise(Play& play, Point at, int squared_reach);
/// The noise of a kick or a whistle, which carries the further the greater the hero.
inline void wake_nearby(Play& play) { make_noise(play, play.hero().at, 20 * play.hero().level); }

/// Turns a peaceful monster against the hero without a blow, so that nobody takes its side.
void offend(Play& play, Body& monster);
/// What being attacked by the hero does to a monster's temper.
void provoke(Play& play, Body& monster);

/// With `turns` of 0 it flees until it is unhurt and finds its courage.
void frighten(Play& play, Body& monster, int turns);
/// The same without a word.
void put_to_flight(Body& monster, int turns);

bool is_peaceful_watchman(const Body& monster);

/// Every peaceful watchman turns on the hero.
void anger_watch(Play& play);

/// Wakes every monster of the level.
void aggravate(Play& play);

/// Makes it peaceful, and tame if it can be. Returns whether its attitude changed.
bool befriend(Play& play, Body& monster);

/// Whether a scroll of scare monster, or Elbereth under the hero, keeps the monster from a square.
bool is_scared_of(Play& play, const Body& monster, Point at);

/// Brings a monster out of hiding, or out of its disguise.
void unmask(Play& play, Body& monster);

}  // namespace naiad
