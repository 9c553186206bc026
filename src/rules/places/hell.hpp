// The fire below the Castle, where the rules have it.
#pragma once

#include "world/play/play.hpp"

namespace naiad {

/// For a hero who has just come from anywhere else.
void enter_hell(Play& play);

/// Kills a hero who is there without fire resistance. One whose life is saved is cast up to the Castle.
void review_hellfire(Play& play);

}  // namespace naiad
