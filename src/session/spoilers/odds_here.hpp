// The odds that a player may look up in the middle of a game.
#pragma once

#include "session/spoilers/table.hpp"
#include "world/state/game.hpp"

namespace naiad {

/// What may follow from using the fountain or sink that the hero stands on or next to; nothing if there is none.
/// It goes by what the hero knows alone, so two games that look the same to the player give the same tables.
Tables odds_here(const Game& game);

}  // namespace naiad
