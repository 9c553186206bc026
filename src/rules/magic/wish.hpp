#pragma once

#include "world/play/play.hpp"

namespace naiad {

/// Asks until the hero has wished for something or has agreed to go without.
void grant_wish(Play& play);
/// Without announcing it, for one who has asked to wish.
void take_wish(Play& play);

/// Returns false, after saying why, if the words name nothing that can be wished for.
bool fulfil_wish(Play& play, std::string_view words);

}  // namespace naiad
