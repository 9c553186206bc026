// Fountains. The hero stands on the one that they drink from or dip into.
#pragma once

#include "world/play/play.hpp"

namespace naiad {

void quaff_from_fountain(Play& play);
void dip_into_fountain(Play& play, Item& item);

/// Returns false if the kick hurts instead.
bool kick_fountain(Play& play);

/// Now and then, while the level has a fountain.
void maybe_hear_fountain(Play& play);

}  // namespace naiad
