// The game so far, as pages for the player.
#pragma once

#include "world/state/game.hpp"

namespace naiad {

/// Once the game is over, it has the achievements too.
std::vector<std::string> conduct(const Game& game);
std::vector<std::string> vanquished(const Game& game);
/// The species that are genocided or extinct.
std::vector<std::string> wiped_out(const Game& game);
/// The main events, by turn.
std::vector<std::string> annal_lines(const Game& game);
/// The levels that the hero has been to, by branch, with what was found there.
std::vector<std::string> overview(const Game& game);

}  // namespace naiad
