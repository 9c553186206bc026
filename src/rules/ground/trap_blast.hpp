// Magical traps that burst when their magic is broken.
#pragma once

#include "world/play/play.hpp"

namespace naiad {

/// For a square that is cancelled or dug into. Returns whether a trap there has exploded.
bool burst_magical_trap(Play& play, Point at);

}  // namespace naiad
