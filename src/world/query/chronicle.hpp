// The game so far, as pages for the player.
#pragma once

#include "world/state/game.hpp"

namespace naiad {

std::vector<std::string> conduct(const Game& game);
/// The levels that the hero has been to, by branch, with what was found there.
std::vector<std::string> overview(const Game& game);

}  // namespace naiad
