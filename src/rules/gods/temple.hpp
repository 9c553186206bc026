// Temples and their priests.
#pragma once

#include "world/play/play.hpp"

namespace naiad {

void enter_temple(Play& play, const Room& temple);
void chat_with_priest(Play& play, Body& priest);

/// After a move in which the hero `has_struck_priest`. A god defends the priest of a temple that still has its altar.
void avenge_priest(Play& play);

}  // namespace naiad
