// What is written on the floors of a new level.
#pragma once

#include "world/play/play.hpp"

namespace naiad {

/// Marks the way into a closet that has a trap.
void write_hint(Play& play, Point at, TrapKind kind);
void scrawl_graffiti(Play& play, Stream stream);

}  // namespace naiad
