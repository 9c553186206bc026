// What the options make of a step into trouble.
#pragma once

#include "world/play/play.hpp"

namespace naiad {

/// Asks before a step onto a known trap that would do something, or into poison gas.
bool accepts_hazard(Play& play, Point to);

/// For a hero who has just stepped onto a square with care. Returns whether it has a known pit, which the hero is now
/// in.
bool climbs_into_pit(Play& play);

}  // namespace naiad
