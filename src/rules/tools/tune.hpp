// The five notes that work a drawbridge.
#pragma once

#include "world/play/play.hpp"

namespace naiad {

/// Asks for the notes, and plays them. The hero must be near a drawbridge. Returns whether that took a move.
bool play_tune(Play& play);

}  // namespace naiad
