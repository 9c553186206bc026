// A hero who sets out with nothing.
#pragma once

#include "world/play/play.hpp"

namespace naiad {

/// Takes away the starting kit, and the spells, training and lore that came with it.
void make_pauper(Play& play);

}  // namespace naiad
