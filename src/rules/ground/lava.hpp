// What lava does to items and bodies.
#pragma once

#include "world/play/play.hpp"

namespace naiad {

bool survives_lava(const Game& game, const Item& item);
/// For a body that has come onto it. It kills whatever neither floats nor resists fire.
void meet_lava(Play& play, Body& body);
/// After each move that the hero has ended on lava. `was` is how things stood before it.
struct Stance {
    Point at;
    int stuck_turns = 0;
};
void linger_on_lava(Play& play, const Stance& was);

}  // namespace naiad
