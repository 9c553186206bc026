// The hero's kick at a monster.
#pragma once

#include "world/play/play.hpp"

namespace naiad {

/// Neither may exist afterwards.
void hero_kicks(Play& play, Body& monster);

}  // namespace naiad
