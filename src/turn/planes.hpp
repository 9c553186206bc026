// What each turn brings on the Elemental Planes.
#pragma once

#include "play/play.hpp"

namespace naiad {

void stir_plane(Play& play);

}  // namespace naiad
