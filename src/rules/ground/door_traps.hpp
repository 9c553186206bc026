// The charges on trapped doors, which are those in trapped tins too.
#pragma once

#include "world/play/play.hpp"

namespace naiad {

/// If the shut door has a trap, it blows the door away in the face of `victim`, which may be null. Returns whether so.
bool spring_door_trap(Play& play, Point at, Body* victim);

/// Wounds and stuns. `what` is "door" or "tin".
void suffer_booby_trap(Play& play, Body& victim, std::string_view what);

}  // namespace naiad
