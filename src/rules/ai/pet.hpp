#pragma once

#include "world/play/play.hpp"

namespace naiad {

/// A pet fights what it dares to, and otherwise keeps near the hero.
void take_pet_move(Play& play, Body& pet);

}  // namespace naiad
