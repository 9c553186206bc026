// How the hero stands with the leader of the Quest.
#pragma once

#include "world/state/game.hpp"

namespace naiad {

/// What a leader holds against a hero, the gravest first. One who is `turned` wears a helm of opposite alignment.
NAIAD_ENUM(Failing, std::uint8_t, converted, turned, impious)

std::optional<Failing> failing_of(const Game& game);

bool is_leader_dead(const Game& game);
/// The sentence dies with the leader who passed it.
bool is_banished(const Game& game);
/// Whether the Bell of Opening is on the Quest, and not with the hero.
bool is_bell_left_on_quest(const Game& game);

}  // namespace naiad
