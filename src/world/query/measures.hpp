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
/// 1 if the hero carries good luckstones on balance, -1 if cursed ones, 0 if they cancel or there are none.
int luckstone_sway(const Game& game);

/// The sum of the enchantments of the worn rings of one kind.
int ring_bonus(const Level& level, const Body& body, ItemKind kind);

bool is_stealthy(const Game& game);
bool is_in_pit(const Level& level, const Body& body);

/// What the damage of the hero's rays and beams is multiplied by: a Knight's own mirror doubles it.
int merlins_factor(const Game& game);

int armor_class(const Game& game, const Body& body);

/// 0 to 3: how well the body's armor keeps out special touches.
int magic_cancellation(const Game& game, const Body& body);

/// How dangerous the dungeon is here.
int difficulty(const Game& game);

/// Of one of the stack, before any bite.
int nutrition_of(const Item& food);

inline constexpr int highest_monster_level = 49;  // a figure above it in the table encodes fixed hit points

/// The level that a monster of this species would be made with here.
int level_for(const Game& game, const SpeciesInfo& species);

/// Whether the hero will die in a few turns unless cured, with no amulet to undo it.
bool is_doomed(const Game& game);

/// Whether `Hero::held_by` is the one who is held, by a hero in a form that sticks.
inline bool holds_monster(const Game& game) {
    return game.hero.held_by && !game.hero.engulfed() && game.hero_body().species().sticks();
}

}  // namespace naiad
