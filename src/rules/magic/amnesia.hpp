#pragma once

#include "world/play/play.hpp"

namespace naiad {

/// That percentage of the kinds of item that the hero knows or has named, and of the maps of other levels.
void forget_share(Play& play, int percent);

}  // namespace naiad
