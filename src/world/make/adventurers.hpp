// Those who reached the Astral Plane before the hero, and the angel who is sent to meet the hero there.
#pragma once

#include "world/play/play.hpp"

namespace naiad {

/// A hostile adventurer of any role, with a name and all that a long game brings.
Body& make_rival(Play& play, Point at);
/// Null if there is no room.
Body* make_guardian_angel(Play& play);

}  // namespace naiad
