// The traps of a new level.
#pragma once

#include "world/make/corridors.hpp"
#include "world/play/play.hpp"

namespace naiad {

void lay_traps(Play& play, Stream stream, const Passages& passages);
/// With the boulder, statue or spider that belongs to it.
void lay_trap(Play& play, TrapKind kind, Point at);
TrapKind random_trap(Play& play);

}  // namespace naiad
