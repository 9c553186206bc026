// Bear traps and webs, and getting free of whatever holds a body to its square.
#pragma once

#include "world/play/play.hpp"

namespace naiad {

void snap_shut(Play& play, Body& body);
void entangle(Play& play, Body& body);
/// One move spent on getting out of a pit, bear trap, web or lava.
void struggle(Play& play, Body& body, bool diagonally);

/// The wielded blade, if the rules let it cut webs. Else null.
const Item* web_cutter(Play& play);
/// For a blow at an empty square. Returns whether there was a known web there, and a blade to try on it.
bool slash_web(Play& play, Point at);

}  // namespace naiad
