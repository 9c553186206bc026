// Who gets a dead hero's belongings.
#pragma once

#include "world/play/play.hpp"

namespace naiad {

/// A shopkeeper or a vault's guard takes what is due to him. `Game::ending` must be set.
void settle_estate(Play& play);

}  // namespace naiad
