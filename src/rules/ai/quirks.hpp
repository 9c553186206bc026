// What only some kinds of monster do.
#pragma once

#include "world/play/play.hpp"

namespace naiad {

/// Before all else in its move. Returns whether that was the move.
bool act_on_quirk(Play& play, Body& monster);

/// In place of an ordinary step. Returns whether it did.
bool move_by_quirk(Play& play, Body& monster);

/// Whether it stays in hiding, or goes into it, and so does nothing.
bool lies_low(Play& play, Body& monster);

/// Once a turn, for were-creatures and shapeshifters.
void maybe_change_shape(Play& play, Body& monster);

}  // namespace naiad
