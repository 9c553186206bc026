// Format 1 kept a clue as the sentence that had been said.
#pragma once

#include <string_view>

#include "world/state/game.hpp"

namespace naiad {

/// Gives the game's clues their signs. `document` is what it was read from, which still has the sentences.
void migrate_clues(Game& game, std::string_view document);

}  // namespace naiad
