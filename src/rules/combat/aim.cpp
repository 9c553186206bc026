#include "rules/combat/aim.hpp"

#include "rules/combat/artifact_blows.hpp"
#include "rules/combat/hero_blows.hpp"
#include "rules/combat/weapon.hpp"
#include "world/query/belongings.hpp"
#include "world/query/load.hpp"
#include "world/query/measures.hpp"

namespace naiad {
namespace {

using enum ItemKind;

/// Gloves are no help with a bowstring, and one's own people's bow is.
int archery_bonus(Play& play, const Item& bow) {
    int bonus = play.you.race == Race::elf || play.you.role == Role::samurai ? 1 : 0;
    if ((play.you.race == Race::elf && bow.kind == elven_bow) || (play.you.role == Role::samurai && bow.kind == yumi))
        ++bonus;
    if (wears(play.level, play.hero(), Slot::gloves, gauntlets_of_power)) bonus -= 2;
    if (wears(play.level, play.hero(), Slot::gloves, gauntlets_of_fumbling)) bonus -= 3;
    return bonus;
}

int target_bonus(const Body& monster) {
    const int size = monster.species().size == Size::gigantic ? 7 : static_cast<int>(monster.species().size);
    const bool still = monster.has(Property::helpless) || monster.species().speed == 0;
    return size - static_cast<int>(Size::medium) + (monster.is(Mood::asleep) ? 2 : 0) + (still ? 4 : 0);
}

int missile_bonus(Play& play, const Item& missile, const Body& monster) {
    const Item* launcher = play.in_use(Slot::weapon);
    if (missile.kind == heavy_iron_ball) return missile.is(ItemFlag::attached) ? 0 : 2;
    if (missile.kind == boulder) return 6;
    const int own = weapon_accuracy(play.level, missile, monster) + artifact_accuracy(play, missile, monster);
    if (!missile.type().is(ItemTrait::ammunition)) {
        const int balance = is_made_for_throwing(missile) ? 2 : -2;
        return own + (missile.kind == boomerang ? 4 : balance) + skill_accuracy_bonus(play.game, &missile);
    }
    if (!launches(launcher, missile)) return own - 4;
    return own + launcher->enchantment - launcher->worst_erosion() + skill_accuracy_bonus(play.game, launcher) +
           artifact_accuracy(play, *launcher, monster) +
           (launcher->type().skill == Skill::bow ? archery_bonus(play, *launcher) : 0);
}

bool is_role_missile(Role role, const Item& missile, const Item* launcher) {
    const Skill skill = missile.type().skill;
    switch (role) {
        case Role::caveman: return is_any_of(skill, Skill::sling, Skill::spear);
        case Role::monk: return skill == Skill::shuriken;
        case Role::ranger: return skill != Skill::dagger;
        case Role::rogue: return skill == Skill::dagger;
        case Role::samurai: return missile.kind == ya && launcher->kind == yumi;
        default: return false;
    }
}

bool is_race_missile(Race race, const Item& missile, const Item* launcher) {
    if (race == Race::elf) return missile.kind == elven_arrow && launcher->kind == elven_bow;
    if (race == Race::orc) return missile.kind == orcish_arrow && launcher->kind == orcish_bow;
    return race == Race::gnome && missile.kind == crossbow_bolt;
}

}  // namespace

bool is_made_for_throwing(const Item& item) {
    const ItemInfo& row = item.type();
    return row.is(ItemTrait::missile) || is_any_of(row.skill, Skill::spear, Skill::dagger) ||
           (row.skill == Skill::knife && row.is(ItemTrait::pierces)) || is_any_of(item.kind, war_hammer, aklys);
}

int throwing_accuracy(Play& play, const Item& missile, const Body& monster) {
    const Body& hero = play.hero();
    return -1 + luck(play.game) + armor_class(play.game, monster) + ring_accuracy(play) + hero.level +
           dexterity_accuracy(play.game) + std::max(-4, 3 - steps_between(hero.at, monster.at)) +
           target_bonus(monster) + missile_bonus(play, missile, monster) +
           (play.you.race == Race::elf && monster.is(Trait::orc) ? 1 : 0);
}

int throwing_range(Play& play, const Item& missile) {
    const Item* launcher = play.in_use(Slot::weapon);
    const int range = std::max(1, plain_strength(play.game) / 2 -
                                      weight_of(play.level, missile) / (missile.kind == heavy_iron_ball ? 100 : 40));
    if (missile.kind == boulder) return 20;
    if (missile.is(ItemFlag::attached)) return std::min(range, 5);
    if (missile.artifact == Artifact::mjollnir) return (range + 1) / 2;
    if (!missile.type().is(ItemTrait::ammunition)) return range;
    if (launches(launcher, missile)) return launcher->kind == crossbow ? 8 : range + 1;
    return missile.item_class() == ItemClass::gem ? range : range / 2;
}

int roll_volley(Play& play, const Item& stack) {
    const Item* launcher = play.in_use(Slot::weapon);
    const Skill skill = stack.type().skill;
    const Role role = play.you.role;
    const bool suited =
        stack.type().is(ItemTrait::ammunition) ? launches(launcher, stack) : stack.item_class() == ItemClass::weapon;
    if (!suited || stack.count == 1 || play.confused() || play.hero().has(Property::stunned)) return 1;
    const bool awkward = is_any_of(role, Role::wizard, Role::priest) ||
                         (role == Role::healer && skill != Skill::knife) ||
                         (role == Role::tourist && skill != Skill::dart) ||
                         attribute(play.game, Attribute::dexterity) <= 6 || play.hero().has(Property::fumbling);
    int most = 1;
    for (const bool boon :
         {play.you.skills[skill] >= Proficiency::expert, play.you.skills[skill] >= Proficiency::skilled && !awkward,
          is_role_missile(role, stack, launcher),
          role == Role::ranger && stack.type().is(ItemTrait::ammunition) &&
              wields_one_that(play.level, play.hero(), ArtifactTrait::quickens_rangers),
          !awkward && is_race_missile(play.you.race, stack, launcher)}) {
        most += boon ? 1 : 0;
    }
    // A crossbow is slow to span for all but the strong.
    if (skill == Skill::crossbow && plain_strength(play.game) < (play.you.race == Race::gnome ? 16 : 18))
        most = play.dice.die(most);
    return std::min(stack.count, play.dice.die(most));
}

}  // namespace naiad
