#pragma once

#include "world/play/play.hpp"

namespace naiad {

/// The monster of the hero's role.
Species likeness_of_hero(const Game& game);

void genocide_class(Play& play);

/// With `reversed` it sends some of them in instead.
void genocide_species(Play& play, bool reversed);

/// What comes of mispronouncing the scroll.
void genocide_own_kind(Play& play);

}  // namespace naiad
