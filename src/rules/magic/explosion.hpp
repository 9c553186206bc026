// Explosions, which fill a square and its eight neighbours.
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

/// What the hero's share of a blast of their own making is divided by: those who study magic know how to stand.
inline int blast_divisor(Role role) {
    if (is_any_of(role, Role::priest, Role::monk, Role::wizard)) return 5;
    return is_any_of(role, Role::healer, Role::knight) ? 2 : 1;
}

}  // namespace naiad
