// What each turn brings on the Elemental Planes.
#pragma once

#include "world/play/play.hpp"

namespace naiad {

void stir_plane(Play& play);

}  // namespace naiad
