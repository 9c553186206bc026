#pragma once

#include "state/game.hpp"

namespace naiad {

/// What is wrong with a game between two commands, or nothing. It reads only what is saved, and trusts none of it.
std::optional<std::string> find_fault(const Game& game);

std::optional<std::string> find_fault(const Bones& bones);

}  // namespace naiad
