#pragma once

#include "world/state/game.hpp"

namespace naiad {

/// Takes the monsters, items and traps that the hero has no sign of off one of the game's levels, without a trace.
void forget_the_unseen(Game& game, Level& level);

/// The same for what is in the containers that the hero carries. It comes apart, since the hero feels its weight.
void forget_carried_contents(Game& game);

}  // namespace naiad
