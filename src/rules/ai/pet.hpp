#pragma once

#include "world/play/play.hpp"

namespace naiad {

/// A pet fights what it dares to, and otherwise keeps near the hero.
void take_pet_move(Play& play, Body& pet);

/// It goes where its rider does, and only eats.
void take_steed_move(Play& play, Body& steed);

}  // namespace naiad
