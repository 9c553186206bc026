#pragma once

#include "world/play/play.hpp"

namespace naiad {

/// A few degrees of erosion on random pieces of what the hero wears. Returns whether any was harmed.
bool decay_worn_armor(Play& play);

}  // namespace naiad
