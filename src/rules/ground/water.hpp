// What water does to items and bodies.
#pragma once

#include "world/play/play.hpp"

namespace naiad {

/// Wets an item that is held in the water. Returns whether that had an effect. The item may not exist afterwards.
bool wet(Play& play, Item& item);

/// As `wet`, for something that the water reaches by the way. Luck may spare it.
void soak(Play& play, Item& item);

/// A body on a square of water floats, swims, scrambles out or drowns. `flooder` is who put the water there.
void meet_water(Play& play, Body& body, const Body* flooder);

/// For a hero who may no longer be under water.
void come_up_for_air(Play& play);

}  // namespace naiad
