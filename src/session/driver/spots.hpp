#pragma once

#include "world/state/game.hpp"

namespace naiad {

/// The stairs, features, shops and items that the hero remembers: those of this level first, then by how near their
/// level is.
std::vector<Spot> remembered_spots(const Game& game);

}  // namespace naiad
