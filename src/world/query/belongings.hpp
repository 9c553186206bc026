// What a body wears, wields and carries.
#pragma once

#include "world/state/game.hpp"

namespace naiad {

bool wears(const Level& level, const Body& body, Slot slot, ItemKind kind);
bool wears_ring(const Level& level, const Body& body, ItemKind kind);
bool wears_hard_helm(const Game& game, const Body& body);
bool breathes_through_towel(const Game& game, const Body& body);
bool foils_traps_by_footwear(const Game& game, const Body& body);
bool wields(const Level& level, const Body& body, Artifact artifact);
bool wields_one_that(const Level& level, const Body& body, ArtifactTrait trait);

/// Whether a curse has fixed it to its wielder's hand.
bool is_welded(const Item& item);
bool is_fragile(const Game& game, const Item& item);
/// Whether it is a thing that the monster would cross a level to get.
bool is_coveted(const Body& monster, const Item& item);

bool brings_luck(const Item& item);
bool has_amulet(const Game& game);

/// Null if it is not in the hero's pack.
const Item* carried_artifact(const Game& game, Artifact artifact);
int gold_of(const Level& level, const Body& body);
/// With what is in containers.
int gold_among(const Level& level, ItemList<const Pool<Item>> items);
inline int all_gold_of(const Level& level, const Body& body) { return gold_among(level, level.pack(body)); }

}  // namespace naiad
