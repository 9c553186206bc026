// Ghost levels: what a death leaves behind, and how a later game takes it up.
#pragma once

#include "world/play/play.hpp"

namespace naiad {

/// For a game that is over. Nothing unless the hero died where bones may lie, and chance allows it.
std::optional<Bones> make_bones(Game game);

/// What tells apart the bones that can lie side by side: "nethack_3_6-ordinary-7".
std::string bones_name(const Bones& bones);

/// Keeps one in three of those that are offered and would fit the game's dungeon.
void consider_bones(Game& game, Bones bones);

/// Those that have been kept for the level, if any, made fit for this game.
std::optional<Level> take_bones(Game& game, Address address);

}  // namespace naiad
