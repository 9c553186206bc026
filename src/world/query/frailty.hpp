// The ways in which a thing can wear out.
#pragma once

#include "world/state/game.hpp"

namespace naiad {

NAIAD_ENUM(Erosion, std::uint8_t, rust, corrosion, rot, burn, crack)

inline constexpr int worst_erosion = 3;

bool is_prone_to(const Game& game, const Item& item, Erosion erosion);

}  // namespace naiad
