// Experience and levels.
#pragma once

#include "world/play/play.hpp"

namespace naiad {

/// What the hero earns by killing it.
int experience_value(const Game& game, const Body& monster);

/// Brings one level at most, however many points there are.
void gain_experience(Play& play, int points);

void gain_level(Play& play);
/// Gives back one lost level, at the price of another that could have been. Returns false if none was lost.
bool restore_level(Play& play);

/// For a hero above the first level.
void lose_hero_level(Play& play);
/// A monster that has killed another grows a little.
void grow_by_killing(Play& play, Body& killer, const Body& victim);

/// What rising from this level brings the hero.
LevelGain roll_level_gain(Play& play, int level);

/// With the abilities that go with it, and nothing else.
void set_hero_level(Play& play, int level);

/// A level and d8 hit points, beyond what killing could bring. The monster may not exist afterwards.
void grow_by_magic(Play& play, Body& monster, int highest);

}  // namespace naiad
