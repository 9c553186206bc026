// Games that begin in a shop, a temple or a vault.
#pragma once

#include <string_view>

#include "session/driver/session.hpp"
#include "world/state/game.hpp"

namespace naiad {

/// The room is five squares by three, with a door in the middle of its west wall and a corridor beyond. The hero
/// stands in the middle of its east side. `hero` holds the lines of a scene's [hero] table.
Game premises(RoomKind kind, std::string_view hero, std::uint64_t seed = 1, const Ruleset& rules = {});

}  // namespace naiad
