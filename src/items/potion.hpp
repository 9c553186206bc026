#pragma once

#include "play/play.hpp"

namespace naiad {

/// The hero drinks one of the stack, and learns its kind or may name it.
void quaff(Play& play, Item& potions);

}  // namespace naiad
