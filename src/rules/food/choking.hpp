// More than a stomach can hold.
#pragma once

#include "world/play/play.hpp"

namespace naiad {

inline constexpr int choking_nutrition = 2000;

/// It is death, unless it all comes back up. `what` is for the tombstone.
void choke(Play& play, std::string_view what);

/// A whole meal in one go, on which a hero who was satiated may choke.
void gulp(Play& play, int nutrition, std::string_view what);

}  // namespace naiad
