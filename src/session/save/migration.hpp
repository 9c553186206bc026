// Brings what an earlier release has stored up to date. A field that is merely new needs nothing here, unless its
// default would be wrong for an old game.
#pragma once

#include "session/save/snapshot.hpp"

namespace naiad {

/// It must be playable, and have its caches.
void migrate(Game& game, int format);

}  // namespace naiad
