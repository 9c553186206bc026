// The touch of death, from a spell or from Death himself.
#pragma once

#include "world/play/play.hpp"

namespace naiad {

/// For a hero whom nothing has shielded from it.
void suffer_death_touch(Play& play);

}  // namespace naiad
