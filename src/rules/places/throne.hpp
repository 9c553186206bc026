#pragma once

#include "world/play/play.hpp"

namespace naiad {

void sit_on_throne(Play& play);
/// Returns false if the kick hurts instead.
bool kick_throne(Play& play, Point at);

}  // namespace naiad
