#pragma once

#include "protocol/character.hpp"
#include "world/state/game.hpp"

namespace naiad {

/// A game on level 1, waiting for its first command. The character must be possible.
Game start_game(const NewGame& setup);

}  // namespace naiad
