// Going up a staircase, by foot or by magic.
#pragma once

#include "world/play/play.hpp"

namespace naiad {

/// The hero is on one that leads up. Returns whether it took a move.
bool climb_stairs(Play& play);

}  // namespace naiad
