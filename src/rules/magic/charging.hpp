#pragma once

#include "world/play/play.hpp"

namespace naiad {

/// Asks for an item, and charges it as a scroll of this blessing does.
void charge_something(Play& play, Beatitude beatitude);

}  // namespace naiad
