// Casting spells.
#pragma once

#include "protocol/command.hpp"
#include "world/play/play.hpp"

namespace naiad {

/// Says so, and returns false, if the hero has too little.
bool spend_power(Play& play, int cost);
int power_cost(const Game& game, ItemKind book);
/// In percent.
int casting_chance(const Game& game, ItemKind book);

/// A skilled caster's fireball or cone of cold is a string of blasts around a chosen square.
void bombard(Play& play, ItemKind book);

/// Returns whether it took a move.
bool cast_spell(Play& play, const KnownSpell& spell, const Command& command);

}  // namespace naiad
