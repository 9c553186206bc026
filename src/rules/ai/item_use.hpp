// How monsters use what they carry, and what is around them. Each returns whether the monster did.
#pragma once

#include "world/play/play.hpp"

namespace naiad {

/// To cure itself, or to get away.
bool save_itself(Play& play, Body& monster);
bool improve_itself(Play& play, Body& monster);
/// A wand, a horn, a potion, a scroll or a whip, against the hero.
bool use_item_on_hero(Play& play, Body& monster);

}  // namespace naiad
