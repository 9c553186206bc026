// The chronicle of a game. Under rules that keep none, these do nothing.
#pragma once

#include "world/state/game.hpp"

namespace naiad {

/// Adds the feats, ranks and first deeds that it has not told of yet.
void keep_annals(Game& game);

/// For what leaves no trace in the game: "wished for a katana".
void add_to_annals(Game& game, std::string deed);
/// Only one of a kind is worth a line.
void note_death_in_annals(Game& game, const Body& monster);

}  // namespace naiad
