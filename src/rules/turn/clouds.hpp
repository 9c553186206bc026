// Clouds of gas, from turn to turn.
#pragma once

#include "world/play/play.hpp"

namespace naiad {

/// A turn of every cloud of gas: it chokes those within it, and thins.
void drift_clouds(Play& play);

}  // namespace naiad
