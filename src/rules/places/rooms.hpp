// What the hero notices of special rooms.
#pragma once

#include "world/play/play.hpp"

namespace naiad {

/// After any move of the hero's.
void notice_rooms(Play& play);
/// Now and then, while the level has one that is still lived in.
void maybe_hear_rooms(Play& play);

}  // namespace naiad
