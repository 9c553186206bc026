// Writing on the floor.
#pragma once

#include <string_view>

#include "world/play/play.hpp"

namespace naiad {

/// `stylus` is null for a finger. If `text` is empty the hero is asked. Returns whether it took a move.
bool engrave(Play& play, Item* stylus, std::string_view text);

void read_engraving(Play& play);

/// The next letters of what takes several moves. Returns whether that took one.
bool continue_engraving(Play& play);

}  // namespace naiad
