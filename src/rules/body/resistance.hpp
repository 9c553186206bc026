// How monsters and items withstand magic.
#pragma once

#include <algorithm>
#include "world/play/play.hpp"

namespace naiad {

// How hard the magic of each source is to resist. A spell has its caster's level.
inline constexpr int wand_potency = 12;
inline constexpr int tool_potency = 10;
inline constexpr int weapon_potency = 10;
inline constexpr int scroll_potency = 9;
inline constexpr int potion_potency = 6;
inline constexpr int ring_potency = 5;

/// A monster's saving throw.
inline bool resists(Play& play, const Body& monster, int potency) {
    return play.dice.chance(monster.species().magic_resistance, 100 + potency - std::clamp(monster.level, 1, 50));
}

/// The things without which the game could not be won, and the corpse of a Rider.
inline bool is_indestructible(const Item& item) {
    return item.type().is(ItemTrait::unique) ||
           (item.kind == ItemKind::corpse && item.species && item.creature().is_rider());
}

/// An item's saving throw, in percent for an ordinary one and for an artifact.
inline bool endures(Play& play, const Item& item, int if_ordinary, int if_artifact) {
    return is_indestructible(item) ||
           play.dice.chance(item.artifact == Artifact::none ? if_ordinary : if_artifact, 100);
}

/// Such a monster never leaves the level, so that the hero knows where to look.
inline bool holds_the_indestructible(const Level& level, const Body& body) {
    return level.pack(body).find(is_indestructible) != nullptr;
}

}  // namespace naiad
