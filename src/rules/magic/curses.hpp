// Curses that fall on the pack, and their lifting.
#pragma once

#include "world/play/play.hpp"

namespace naiad {

/// Frees what the hero has in use, or the whole pack, and ends any punishment.
void lift_curses(Play& play, bool whole_pack);

/// Blesses or curses half of the uncursed among the same items.
void muddle_blessings(Play& play, bool whole_pack);

/// A malignant aura, which takes a few items one step towards being cursed.
void curse_some_items(Play& play);

}  // namespace naiad
