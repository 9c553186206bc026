// Figures that follow from a body's form, condition and gear.
#pragma once

#include "world/state/game.hpp"

namespace naiad {

/// As it acts now, with gear, weakness and wounds.
int attribute(const Game& game, Attribute which);

/// Strength on a plain scale of 3 to 25, for rules that do not know about 18/xx.
int plain_strength(const Game& game);
/// What the hero can put into a shove or a kick.
int bodily_force(const Game& game);

/// Natural Luck and what luckstones add.
int luck(const Game& game);
bool is_stealthy(const Game& game);
bool wears_ring(const Level& level, const Body& body, ItemKind kind);
bool breathes_through_towel(const Game& game, const Body& body);
bool foils_traps_by_footwear(const Game& game, const Body& body);
bool wields_one_that(const Level& level, const Body& body, ArtifactTrait trait);

/// 1 if the hero carries good luckstones on balance, -1 if cursed ones, 0 if they cancel or there are none.
int luckstone_sway(const Game& game);

/// The sum of the enchantments of the worn rings of one kind.
int ring_bonus(const Level& level, const Body& body, ItemKind kind);

bool wears(const Level& level, const Body& body, Slot slot, ItemKind kind);
bool wields(const Level& level, const Body& body, Artifact artifact);
bool wears_hard_helm(const Game& game, const Body& body);
bool brings_luck(const Item& item);
/// Whether a curse has fixed it to its wielder's hand.
bool is_welded(const Item& item);
bool is_fragile(const Game& game, const Item& item);
bool is_in_pit(const Level& level, const Body& body);
/// Null if it is not in the hero's pack.
const Item* carried_artifact(const Game& game, Artifact artifact);
/// What the damage of the hero's rays and beams is multiplied by: a Knight's own mirror doubles it.
int merlins_factor(const Game& game);

int armor_class(const Game& game, const Body& body);

/// 0 to 3: how well the body's armor keeps out special touches.
int magic_cancellation(const Game& game, const Body& body);

int gold_of(const Level& level, const Body& body);
bool has_amulet(const Game& game);

/// How dangerous the dungeon is here.
int difficulty(const Game& game);

/// The whole stack, with its contents.
int weight_of(const Level& level, const Item& item);
int carried_weight(const Level& level, const Body& body);
int carrying_capacity(const Game& game);

Burden burden_of(const Game& game, int weight);
/// The hero's burden if this much more were picked up.
Burden burden_with(const Game& game, int extra_weight = 0);

/// Of one of the stack, before any bite.
int nutrition_of(const Item& food);

inline constexpr int highest_monster_level = 49;  // a figure above it in the table encodes fixed hit points

/// The level that a monster of this species would be made with here.
int level_for(const Game& game, const SpeciesInfo& species);

int capacity_of(const Body& monster);
/// How much more a monster can carry.
int spare_capacity(const Level& level, const Body& monster);

/// Whether it is a thing that the monster would cross a level to get.
bool is_coveted(const Body& monster, const Item& item);

/// Whether the hero will die in a few turns unless cured, with no amulet to undo it.
bool is_doomed(const Game& game);

/// Whether `Hero::held_by` is the one who is held, by a hero in a form that sticks.
inline bool holds_monster(const Game& game) {
    return game.hero.held_by && !game.hero.engulfed() && game.hero_body().species().sticks();
}

/// With what is in containers.
int gold_among(const Level& level, ItemList<const Pool<Item>> items);
inline int all_gold_of(const Level& level, const Body& body) { return gold_among(level, level.pack(body)); }

}  // namespace naiad
