// Defences that need no move: acid, a freezing gaze, cold.
#include <algorithm>
#include "rules/body/conditions.hpp"
#include "rules/body/damage.hpp"
#include "rules/body/vigour.hpp"
#include "rules/combat/harm.hpp"
#include "rules/ground/elements.hpp"
#include "rules/items/erosion.hpp"
#include "rules/magic/ray.hpp"
#include "rules/magic/transmutation.hpp"
#include "rules/monsters/revival.hpp"
#include "world/query/measures.hpp"

namespace naiad {
namespace {

DiceRoll dice_of(const Attack& attack, const Body& owner) {
    return attack.damage.count == 0 ? DiceRoll{owner.level + 1, attack.damage.sides} : attack.damage;
}

void spray_acid(Play& play, Body& defender, Body& attacker, int damage, Item* weapon) {
    if (play.dice.chance(1, 2)) {
        if (play.spots(attacker)) play.say("{The} {~are} splashed by acid!", attacker);
        if (!attacker.has(Property::acid_resistance)) hurt(play, attacker, damage, {.by = &defender});
        if (attacker.exists() && play.dice.chance(1, 30)) erode_armor(play, attacker, Erosion::corrosion);
    }
    if (weapon != nullptr && weapon->exists() && play.dice.chance(1, 6)) erode(play, *weapon, Erosion::corrosion);
}

void transfix(Play& play, const Body& defender, Body& attacker, int turns) {
    const bool by_gaze = defender.form == Species::floating_eye;
    const bool eyes_meet =
        attacker.is_hero() ? play.sees(defender) : !attacker.has(Property::blindness) && !attacker.is(Trait::eyeless);
    if (by_gaze && (!eyes_meet || defender.has(Property::blindness) || reflects(play, attacker))) return;
    if (attacker.has(Property::free_action) ||
        (by_gaze && attacker.is_hero() && play.hallucinating() && play.dice.chance(3, 4)))
        return;
    if (play.spots(attacker))
        play.say("{The} {~are} frozen by {1:the's} {2}!", attacker, defender, by_gaze ? "gaze" : "touch");
    const bool unwise =
        by_gaze && attacker.is_hero() && attribute(play.game, Attribute::wisdom) <= 12 && play.dice.chance(1, 4);
    paralyse(play, attacker, unwise || (!attacker.is_hero() && turns > 127) ? 127 : turns,
             by_gaze ? Incapacity::frozen_by_a_gaze : Incapacity::paralyzed);
}

void feed_on_warmth(Play& play, Body& mold, int damage) {
    mold.hit_points += damage / 2;
    mold.max_hit_points = std::max(mold.max_hit_points, mold.hit_points);
    if (!mold.is_hero() && mold.max_hit_points > 8 * (mold.level + 1)) divide(play, mold);
}

/// What harms the weapon that strikes it. Returns false if the defence is of another kind.
bool harm_weapon(Play& play, const Body& defender, Harm harm, Item* weapon) {
    if (weapon != nullptr && !defender.is(Mood::cancelled)) {
        if (harm == Harm::disenchant) drain_item(play, *weapon);
        if (is_any_of(harm, Harm::rust, Harm::corrode))
            erode(play, *weapon, harm == Harm::rust ? Erosion::rust : Erosion::corrosion);
        if (harm == Harm::fire && play.dice.chance(1, 6)) erode(play, *weapon, Erosion::burn);
    }
    return is_any_of(harm, Harm::rust, Harm::corrode, Harm::disenchant);
}

/// The defences that need their owner alive.
void strike_back(Play& play, Body& defender, Body& attacker, Harm harm, int damage) {
    const auto radiate = [&](Property resistance, std::string_view feeling) {
        if (attacker.has(resistance)) return stir_golem(play, attacker, harm, damage);
        if (play.spots(attacker)) play.say("{The} {~are} suddenly {1}!", attacker, feeling);
        hurt(play, attacker, damage, {.by = &defender});
    };
    if (harm == Harm::paralyse) transfix(play, defender, attacker, damage);
    if (harm == Harm::cold && !attacker.has(Property::cold_resistance)) feed_on_warmth(play, defender, damage);
    if (harm == Harm::cold) radiate(Property::cold_resistance, "very cold");
    if (harm == Harm::fire) radiate(Property::fire_resistance, "very hot");
    if (harm == Harm::shock) radiate(Property::shock_resistance, "jolted");
    if (harm == Harm::stun && !attacker.has(Property::stunned)) stun(play, attacker, damage);
}

}  // namespace

void retaliate(Play& play, Body& defender, Body& attacker, bool was_hit, Item* weapon) {
    for (const Attack& attack : defender.species().attacks) {
        if (attack.strike != Strike::passive || !attacker.exists()) continue;
        const int damage = play.detail.roll(dice_of(attack, defender));
        Item* tool =
            weapon == nullptr && attack.harm == Harm::disenchant ? play.level.equipped(attacker, Slot::gloves) : weapon;
        if (harm_weapon(play, defender, attack.harm, was_hit ? tool : nullptr)) continue;
        if (attack.harm == Harm::acid) {
            if (was_hit) spray_acid(play, defender, attacker, damage, weapon);
        } else if (attack.harm == Harm::magic_missile) {
            if (!attacker.has(Property::magic_resistance)) hurt(play, attacker, damage, {.by = &defender});
        } else if (defender.exists() && !defender.is(Mood::cancelled) && play.dice.chance(2, 3)) {
            strike_back(play, defender, attacker, attack.harm, damage);
        }
    }
}

}  // namespace naiad
