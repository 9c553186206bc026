// How well a weapon, and the hero's arm behind it, hit and hurt.
#pragma once

#include "world/play/play.hpp"

namespace naiad {

/// The weapon's own part in hitting this target, whoever swings it.
int weapon_accuracy(const Level& level, const Item& weapon, const Body& target);

/// The weapon's own damage against this target, whoever swings it.
int roll_weapon_damage(Play& play, const Item& weapon, const Body& target);
// Its two parts. An artifact doubles only the first, and not what silver, a blessing or an axe does to those it suits.
int roll_edge_damage(Play& play, const Item& weapon, const Body& target);
int roll_bane_damage(Play& play, const Item& weapon, const Body& target);

/// Whether it is made for striking with, unlike a bow, an arrow or a carrot.
bool is_melee_weapon(const Item& item);

bool is_polearm_or_lance(const Item& item);
bool hurts_shades(const Game& game, const Item& weapon);

/// From strength and dexterity.
int hero_accuracy_bonus(const Game& game);
int dexterity_accuracy(const Game& game);
/// From strength.
int hero_damage_bonus(const Game& game);

/// From skill with the weapon, or with bare hands if it is null.
int skill_accuracy_bonus(const Game& game, const Item* weapon);
int skill_damage_bonus(const Game& game, const Item* weapon);

inline bool knows_martial_arts(const Game& game) { return game.role().martial; }

/// Whether the launcher, which may be null, shoots this.
inline bool launches(const Item* launcher, const Item& missile) {
    return launcher != nullptr && launcher->type().is(ItemTrait::launcher) &&
           launcher->type().skill == missile.type().skill && missile.type().is(ItemTrait::ammunition);
}

}  // namespace naiad
