// Opening and closing doors.
#pragma once

#include "world/play/play.hpp"

namespace naiad {

bool open_door(Play& play, Point at);
/// The same, and if it is locked, what the options offer.
bool open_or_unlock(Play& play, Point at);

}  // namespace naiad
