// Brings what an earlier release has stored up to date. A field that is merely new needs nothing here, unless its
// default would be wrong for an old game.
#pragma once

#include "session/save/snapshot.hpp"

namespace naiad {

/// It must be playable, and have its caches. `document` is what it was read from, for the fields that a game has no
/// more.
void migrate(Game& game, int format, std::string_view document);

void migrate(Bones& bones, int format);

}  // namespace naiad
