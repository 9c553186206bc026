// Travelling, which goes by the hero's memory of the map.
#pragma once

#include "world/play/play.hpp"

namespace naiad {

bool continue_travel(Play& play);
/// So that a way can be found round them.
void note_monsters_beside(Play& play);
/// One step of travelling or exploring. It opens a door, and waits a while for a peaceful monster to move on.
bool follow_way(Play& play, Point step);

}  // namespace naiad
