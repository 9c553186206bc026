// What is offered at a lock.
#pragma once

#include "world/play/play.hpp"

namespace naiad {

/// A locked door beside the hero, or on the hero's own square a locked box.
bool offer_to_unlock(Play& play, Point at);

}  // namespace naiad
