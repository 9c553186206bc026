// Bear traps and webs, and getting free of whatever holds a body to its square.
#pragma once

#include "world/play/play.hpp"

namespace naiad {

void snap_shut(Play& play, Body& body);
void entangle(Play& play, Body& body);
/// One move spent on getting out of a pit, bear trap, web or lava.
void struggle(Play& play, Body& body, bool diagonally);

}  // namespace naiad
