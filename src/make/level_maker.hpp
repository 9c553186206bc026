#pragma once

#include "play/play.hpp"

namespace naiad {

/// Digs and stocks `play.level`, which is solid rock at its depth. The hero is in its pool, but not yet on its map.
void make_level(Play& play);

}  // namespace naiad
