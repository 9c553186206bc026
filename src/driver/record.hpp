// A finished game in the terms of NetHack's xlogfile, which scoreboards read.
#pragma once

#include "state/game.hpp"

namespace naiad {

std::vector<std::pair<std::string, std::string>> record_of(const Game& game, int score);

}  // namespace naiad
