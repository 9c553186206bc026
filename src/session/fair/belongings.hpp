#pragma once

#include "session/fair/identities.hpp"
#include "session/fair/workshop.hpp"

namespace naiad {

/// Draws the kinds and the pack until they feel as before. Gear that next to nothing else feels like stays as it is.
Relabelling redraw_belongings(Game& game, const Identities& identities, Workshop& workshop, Stream kinds);

}  // namespace naiad
