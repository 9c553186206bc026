// What is left of a boulder or a statue.
#pragma once

#include "world/play/play.hpp"

namespace naiad {

/// Turns it into rocks, and spills what a statue held.
void shatter_rock(Play& play, Item& item, Doer doer);

}  // namespace naiad
