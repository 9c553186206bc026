#pragma once

#include "world/play/inventory.hpp"
#include "world/play/play.hpp"

namespace naiad {

/// The hero reads one of the stack, and learns its kind or may name it.
void read_scroll(Play& play, Item& scrolls);

/// The effect alone, which some spells share.
Effect work_scroll(Play& play, const Item& scroll, bool confused);

/// Returns whether the hero saw any arrive.
bool create_monsters(Play& play, int count);
/// As a charge of a wand or a bag does: mostly one.
inline bool conjure_by_charge(Play& play) {
    return create_monsters(play, play.dice.chance(1, 23) ? play.dice.between(2, 8) : 1);
}

/// Tames, or with a curse angers, the monsters within a reach.
bool charm_monsters(Play& play, int squared_reach, int potency, Beatitude charm);

/// What a scroll of earth does, whoever reads it.
void bring_down_ceiling(Play& play, Body& reader, Beatitude beatitude, bool pebbles);

}  // namespace naiad
