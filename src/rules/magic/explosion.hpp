// Explosions, which fill a square and its eight neighbours; and clouds of gas.
#pragma once

#include "world/play/play.hpp"

namespace naiad {

struct Blast {
    Harm harm = Harm::fire;
    int damage = 0;
    std::string_view what;  // for a tombstone: "a fireball"
    const Body* source = nullptr;
    int potency = 0;  // against which a monster may halve it
    int hero_divisor = 1;
};

void explode(Play& play, Point centre, const Blast& blast);

/// A turn of every cloud of gas: it chokes those within it, and thins.
void drift_clouds(Play& play);

}  // namespace naiad
