// The score, and all that is told when a game ends.
#pragma once

#include "protocol/view.hpp"
#include "world/state/game.hpp"

namespace naiad {

/// The game must be over.
Epilogue build_epilogue(const Game& game);

/// While the game goes on, what quitting would give.
int score_of(const Game& game);

}  // namespace naiad
