// Monsters that want what the hero has come for, and the demon princes who will take gold instead.
#pragma once

#include "world/play/play.hpp"

namespace naiad {

inline bool is_covetous(const SpeciesInfo& species) {
    using enum Trait;
    return species.traits.has_any({wants_amulet, wants_bell, wants_book, wants_candelabrum, wants_quest_artifact});
}

inline bool is_greedy(const SpeciesInfo& species) { return species.voice == Voice::bribe || is_covetous(species); }

/// Before all else in its move. Returns whether that was the move.
bool act_on_greed(Play& play, Body& monster);

void appear_beside_hero(Play& play, Body& monster);

/// One that has swallowed the hero warps as often as ever, and takes the hero along.
void warp_with_prey(Play& play, Body& engulfer);

}  // namespace naiad
