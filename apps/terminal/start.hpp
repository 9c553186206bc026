// From the first screen to a game, new or resumed.
#pragma once

#include <optional>

#include "terminal/new_game.hpp"
#include "terminal/terminal.hpp"

namespace naiad {

/// Nothing if the player leaves instead. Throws `HangUp`.
std::optional<Started> start_game(Terminal& terminal, const PlayOptions& options);

}  // namespace naiad
