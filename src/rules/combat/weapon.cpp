#include "rules/combat/weapon.hpp"

#include <algorithm>
#include "world/query/measures.hpp"

namespace naiad {
namespace {

int rank_with(const Game& game, const Item* weapon) {
    return static_cast<int>(game.hero.skills[weapon == nullptr ? Skill::bare_hands : weapon->type().skill]);
}

/// With a weapon in each hand, the lesser of the two skills counts.
std::optional<int> two_weapon_rank(const Game& game, const Item* weapon) {
    if (!game.hero.two_weapons || weapon == nullptr || !is_any_of(weapon->slot, Slot::weapon, Slot::spare_weapon))
        return std::nullopt;
    return std::min({rank_with(game, weapon), static_cast<int>(game.hero.skills[Skill::two_weapons]), 3});
}

}  // namespace

int weapon_accuracy(const Level& level, const Item& weapon, const Body& target) {
    if (!weapon.type().is_weapon_or_weapon_tool()) return 0;
    int accuracy = weapon.enchantment + weapon.type().to_hit;
    if (weapon.blessed() && target.hates_holiness()) accuracy += 2;
    const bool skewerable = is_any_of(target.species().family, Family::xorn, Family::dragon, Family::jabberwock,
                                      Family::naga, Family::giant);
    if (weapon.type().skill == Skill::spear && skewerable) accuracy += 2;
    if (weapon.kind == ItemKind::trident && target.is(Trait::swims)) {
        if (is_water(level.terrain(target.at))) accuracy += 4;
        else if (is_any_of(target.species().family, Family::snake, Family::sea_monster)) accuracy += 2;
    }
    if (is_pick(weapon.kind) && target.is(Trait::phases) && target.is(Trait::thick_hide)) accuracy += 2;
    return accuracy;
}

int roll_edge_damage(Play& play, const Item& weapon, const Body& target) {
    const ItemInfo& row = weapon.type();
    const bool large = target.species().size >= Size::large;
    int damage = play.dice.roll(1, large ? row.damage_large : row.damage_small);
    damage += play.dice.roll(large ? row.extra_large : row.extra_small);
    if (weapon.kind == ItemKind::heavy_iron_ball && weapon.extra_weight > 0)
        damage = std::min(25, damage + play.dice.die(weapon.extra_weight / 40));
    if (row.is_weapon_or_weapon_tool()) damage = std::max(0, damage + weapon.enchantment);

    const Material material = material_of(play.game, weapon);
    if ((material <= Material::leather && target.is(Trait::thick_hide)) ||
        (target.form == Species::shade && !hurts_shades(play.game, weapon)))
        damage = 0;
    return damage > 0 ? std::max(1, damage - weapon.worst_erosion()) : 0;
}

int roll_bane_damage(Play& play, const Item& weapon, const Body& target) {
    int damage = 0;
    if (weapon.blessed() && target.hates_holiness()) damage += play.dice.die(4);
    if (weapon.type().skill == Skill::axe && target.form == Species::wood_golem) damage += play.dice.die(4);
    if (material_of(play.game, weapon) == Material::silver && target.hates_silver()) damage += play.dice.die(20);
    if (weapon.artifact == Artifact::sunsword && weapon.slot == Slot::weapon && target.form == Species::gremlin)
        damage += play.dice.die(8);
    return damage;
}

int roll_weapon_damage(Play& play, const Item& weapon, const Body& target) {
    const int edge = roll_edge_damage(play, weapon, target);
    return edge + roll_bane_damage(play, weapon, target);
}

bool is_melee_weapon(const Item& item) {
    const ItemInfo& row = item.type();
    return row.is_weapon_or_weapon_tool() && !is_any_of(row.skill, Skill::polearm, Skill::lance) &&
           !row.traits.has_any({ItemTrait::launcher, ItemTrait::ammunition, ItemTrait::missile});
}

int hero_accuracy_bonus(const Game& game) {
    const int strength = attribute(game, Attribute::strength);
    if (game.polymorphed()) return level_for(game, game.hero_body().species()) - 3;
    int bonus = -2;
    for (const int step : {6, 8, 17, 69, strength_18_100}) bonus += strength >= step ? 1 : 0;
    // Beginners get a point, or nothing would ever die.
    if (game.hero_body().level < 3) ++bonus;
    return bonus + dexterity_accuracy(game);
}

int dexterity_accuracy(const Game& game) {
    const int dexterity = attribute(game, Attribute::dexterity);
    int bonus = std::max(0, dexterity - 14);
    for (const int step : {4, 6, 8}) bonus -= dexterity < step ? 1 : 0;
    return bonus;
}

int hero_damage_bonus(const Game& game) {
    if (game.polymorphed()) return 0;
    const int strength = attribute(game, Attribute::strength);
    int bonus = -1;
    for (const int step : {6, 16, 18, 19, 94, 109, strength_18_100}) bonus += strength >= step ? 1 : 0;
    return bonus;
}

int skill_accuracy_bonus(const Game& game, const Item* weapon) {
    if (!game.rules.has_skills) return 0;
    if (const std::optional<int> both = two_weapon_rank(game, weapon)) return 2 * *both - 9;
    const int rank = rank_with(game, weapon);
    if (weapon == nullptr) return (rank + 2) * (knows_martial_arts(game) ? 2 : 1) / 2;
    constexpr int by_rank[] = {-4, 0, 2, 3, 3, 3};
    return weapon->type().skill == Skill::none ? 0 : by_rank[rank];
}

int skill_damage_bonus(const Game& game, const Item* weapon) {
    if (!game.rules.has_skills) return 0;
    if (const std::optional<int> both = two_weapon_rank(game, weapon)) return *both == 0 ? -3 : *both - 2;
    const int rank = rank_with(game, weapon);
    if (weapon == nullptr) return (rank + 1) * (knows_martial_arts(game) ? 3 : 1) / 2;
    constexpr int by_rank[] = {-2, 0, 1, 2, 2, 2};
    return weapon->type().skill == Skill::none ? 0 : by_rank[rank];
}

bool hurts_shades(const Game& game, const Item& weapon) {
    return material_of(game, weapon) == Material::silver ||
           (weapon.artifact != Artifact::none && weapon.legend().quarry == Quarry::undead);
}

bool is_polearm_or_lance(const Item& item) {
    return item.item_class() == ItemClass::weapon && is_any_of(item.type().skill, Skill::polearm, Skill::lance);
}

}  // namespace naiad
