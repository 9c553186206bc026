#pragma once

#include <vector>

#include "base/dice.hpp"
#include "lore/editions/ruleset.hpp"
#include "world/state/level.hpp"

namespace naiad {

/// The doors must all be made.
void place_stairs(Level& level, Dice& dice, bool down_too);

/// Puts now and then a fountain, sink, altar or grave in the ordinary rooms.
/// Gives the squares of the graves, which are still to be filled.
std::vector<Point> furnish_rooms(Level& level, const Ruleset& ruleset, Dice& dice);

}  // namespace naiad
