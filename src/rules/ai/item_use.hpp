// How monsters use what they carry. Each returns whether the monster did.
#pragma once

#include "world/play/play.hpp"

namespace naiad {

/// To heal, escape or improve itself.
bool use_item_on_self(Play& play, Body& monster);

/// A wand or a potion, against the hero.
bool use_item_on_hero(Play& play, Body& monster);

}  // namespace naiad
