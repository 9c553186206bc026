// A wand that is snapped in two, and lets all its charges out at once.
#pragma once

#include "world/play/play.hpp"

namespace naiad {

/// Returns whether it took a move.
bool break_wand(Play& play, Item& wand);

}  // namespace naiad
