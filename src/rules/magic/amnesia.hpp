#pragma once

#include "world/play/play.hpp"

namespace naiad {

/// That percentage of the kinds of item that the hero knows or has named.
void forget_kinds(Play& play, int percent);
/// That percentage of the maps of other levels. Those of Sokoban stay.
void forget_levels(Play& play, int percent);

void forget_spells(Play& play, bool confused);
/// When the brain is eaten.
void lose_memories_to_feeding(Play& play);

}  // namespace naiad
