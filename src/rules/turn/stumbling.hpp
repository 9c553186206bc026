#pragma once

#include "world/play/play.hpp"

namespace naiad {

/// A hero who has moved this turn may slip on ice, or fumble.
void stumble(Play& play);

}  // namespace naiad
