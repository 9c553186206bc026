// The game as plain lines on the standard input and output, for screen readers.
#pragma once

#include "terminal/play.hpp"

namespace naiad {

/// Plays until the game is over, or saves it when the input ends.
Farewell play_in_lines(const PlayOptions& options);

}  // namespace naiad
