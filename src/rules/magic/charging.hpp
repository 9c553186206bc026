#pragma once

#include "world/play/play.hpp"

namespace naiad {

/// Asks for an item, and charges it as a scroll of this blessing does. Returns false if none was chosen.
bool charge_something(Play& play, Beatitude beatitude);

/// `blessing` is -1, 0 or 1. It may explode.
void charge_ring(Play& play, Item& ring, int blessing);

}  // namespace naiad
