// Waking, angering and frightening monsters.
#pragma once

#include "world/make/guises.hpp"
#include "world/play/play.hpp"

namespace naiad {

/// Wakes the monsters whose squared distance is below `squared_reach`.
void make_noise(Play& play, Point at, int squared_reach);
/// The noise of a kick or a whistle, which carries the further the greater the hero.
void wake_nearby(Play& play);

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
bool befriend(Play& play, Body& monster, Beatitude charm = Beatitude::uncursed);

/// Neither a word, a scroll nor a din scares it.
bool is_fearless(const Level& level, const Body& monster);

/// Whether a scroll of scare monster, or Elbereth under the hero, keeps the monster from a square.
bool is_scared_of(Play& play, const Body& monster, Point at);

/// Blind or not: whether the hero is in its line of sight, and not invisible to it.
bool can_see_hero(Play& play, const Body& monster);

bool is_clear_headed(Play& play);

/// Asks before an attack on a peaceful monster. Returns whether to go ahead.
bool means_to_attack(Play& play, const Body& monster);

}  // namespace naiad
