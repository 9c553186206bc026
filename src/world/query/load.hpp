// What things weigh, and how much a body can carry.
#pragma once

#include "world/state/game.hpp"

namespace naiad {

/// The whole stack, with its contents.
int weight_of(const Level& level, const Item& item);
int carried_weight(const Level& level, const Body& body);
int carrying_capacity(const Game& game);

Burden burden_of(const Game& game, int weight);
/// The hero's burden if this much more were picked up.
Burden burden_with(const Game& game, int extra_weight = 0);

int capacity_of(const Body& monster);
/// How much more a monster can carry.
int spare_capacity(const Level& level, const Body& monster);

}  // namespace naiad
