#pragma once

#include <vector>

#include "base/dice.hpp"
#include "data/ruleset.hpp"
#include "state/level.hpp"

namespace naiad {

/// Puts the stairs, and now and then a fountain, sink, altar or grave, in rooms whose doors are all made.
/// Gives the squares of the graves, which are still to be filled.
std::vector<Point> furnish_rooms(Level& level, const Ruleset& ruleset, Dice& dice);

}  // namespace naiad
