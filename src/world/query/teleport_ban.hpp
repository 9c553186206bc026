#pragma once

#include "world/state/game.hpp"

namespace naiad {

/// Whether the level, or someone on it, keeps this body from teleporting within it.
bool is_teleport_barred(const Game& game, const Body& body);

}  // namespace naiad
