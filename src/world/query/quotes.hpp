// The prices that the hero has been told, in words.
#pragma once

#include "world/state/game.hpp"

namespace naiad {

/// "buy 100-133, sell 50". Empty if there are none.
std::string quotes_for(const Game& game, ItemKind kind);
/// A line for each kind that has any.
std::vector<std::string> quote_lines(const Game& game);

}  // namespace naiad
