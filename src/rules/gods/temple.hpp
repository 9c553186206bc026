// Temples and their priests.
#pragma once

#include "world/play/play.hpp"

namespace naiad {

void enter_temple(Play& play, const Room& temple);
void chat_with_priest(Play& play, Body& priest);

}  // namespace naiad
