// The light that burning things give.
#pragma once

#include <optional>

#include "world/state/level.hpp"

namespace naiad {

/// The squares that flames light, or nothing if none burns on the level.
std::optional<SquareSet> flame_light(const Level& level);

}  // namespace naiad
