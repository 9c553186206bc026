#pragma once

#include "player/options/options.hpp"
#include "terminal/terminal.hpp"

namespace naiad {

/// Returns whether the player has come to its end. Throws `HangUp`.
bool take_tutorial(Terminal& terminal, const Options& own);

}  // namespace naiad
