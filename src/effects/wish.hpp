#pragma once

#include "play/play.hpp"

namespace naiad {

/// Asks until the hero has wished for something or has agreed to go without.
void grant_wish(Play& play);

/// Returns false, after saying why, if the words name nothing that can be wished for.
bool fulfil_wish(Play& play, std::string_view words);

/// Puts an item in the hero's pack and names it, or at the hero's feet if it cannot be carried.
void hand_over(Play& play, Item& item);

}  // namespace naiad
