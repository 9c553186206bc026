// What lava and time have done to a maze. Every roll is on the detail dice.
#pragma once

#include "lore/dungeon/blueprint.hpp"
#include "world/play/play.hpp"

namespace naiad {

/// The maze must be dug, and its walls not yet raised. All its ground stays connected, and the `spared` area as it is.
void ruin_maze(Play& play, Ruin ruin, Area spared);

}  // namespace naiad
