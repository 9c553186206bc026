// Teleporting within a level.
#pragma once

#include "play/play.hpp"

namespace naiad {

/// To any free square of dry ground. Nothing happens if there is none.
void teleport_at_random(Play& play, Body& body);

/// A hero with teleport control is asked where to.
void teleport(Play& play, Body& body);

}  // namespace naiad
