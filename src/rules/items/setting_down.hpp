// What the hero lets go of where they stand.
#pragma once

#include "world/play/play.hpp"

namespace naiad {

/// The item is in no pack. An altar shows its blessing, and a fall from high up may break it.
void set_down(Play& play, Item& item);

}  // namespace naiad
