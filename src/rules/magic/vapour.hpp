// What a potion does to a hero who breathes it.
#pragma once

#include "world/play/play.hpp"

namespace naiad {

/// The hero may learn the potion by it, or name it.
void breathe_vapour(Play& play, const Item& potion);

}  // namespace naiad
