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

/// The hero's defences are those of the form, whatever the hero's own experience.
DiceRoll dice_of(const Attack& attack, const SpeciesInfo& form, const Body& owner) {
    const int level = owner.is_hero() ? form.level : owner.level;
    return attack.damage.count == 0 ? DiceRoll{level + 1, attack.damage.sides} : attack.damage;
}

/// The hero feels what the hero's own body does, even to something unseen.
bool is_noticed(Play& play, const Body& defender, const Body& attacker) {
    return defender.is_hero() || play.spots(attacker);
}

void spray_acid(Play& play, Body& defender, Body& attacker, int damage, Item* weapon) {
    if (play.dice.chance(1, 2)) {
        if (is_noticed(play, defender, attacker)) play.say("{The} {~are} splashed by acid!", attacker);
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
    if (by_gaze && attacker.is_hero() && play.hallucinating() && play.dice.chance(3, 4)) return;
    if (attacker.has(Property::free_action)) return play.tell_of(attacker, "{The} {~go} rigid for an instant.");
    if (is_noticed(play, defender, attacker))
        play.say("{The} {~are} frozen by {1:the's} {2}!", attacker, defender, by_gaze ? "gaze" : "touch");
    const bool unwise =
        by_gaze && attacker.is_hero() && attribute(play.game, Attribute::wisdom) <= 12 && play.dice.chance(1, 4);
    paralyse(play, attacker, unwise || (!attacker.is_hero() && turns > 127) ? 127 : turns,
             by_gaze ? Incapacity::frozen_by_a_gaze : Incapacity::paralyzed);
}

void feed_on_warmth(Play& play, Body& mold, const Body& source, int damage) {
    mold.hit_points += damage / 2;
    mold.max_hit_points = std::max(mold.max_hit_points, mold.hit_points);
    const int level = mold.is_hero() ? mold.species().level : mold.level;
    if (mold.max_hit_points > 8 * (level + 1)) divide(play, mold, Sharing::for_good, doer_of(&source));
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
    const auto radiate = [&](Property resistance, std::string_view feeling, std::string_view hint) {
        const bool resists = attacker.has(resistance);
        if (is_noticed(play, defender, attacker)) play.say("{The} {~are} {1}", attacker, resists ? hint : feeling);
        if (resists) stir_golem(play, attacker, harm, damage);
        else hurt(play, attacker, damage, {.by = &defender});
    };
    if (harm == Harm::paralyse) transfix(play, defender, attacker, damage);
    if (harm == Harm::cold && !attacker.has(Property::cold_resistance))
        feed_on_warmth(play, defender, attacker, damage);
    if (harm == Harm::cold) radiate(Property::cold_resistance, "suddenly very cold!", "only a little cooler.");
    if (harm == Harm::fire) radiate(Property::fire_resistance, "suddenly very hot!", "only a little warmer.");
    if (harm == Harm::shock) radiate(Property::shock_resistance, "suddenly jolted!", "only tickled by the current.");
    if (harm == Harm::stun && !attacker.has(Property::stunned)) stun(play, attacker, damage);
}

}  // namespace

void retaliate(Play& play, Body& defender, Body& attacker, bool was_hit, Item* weapon) {
    retaliate_as(play, defender.species(), defender, attacker, was_hit, weapon);
}

void retaliate_as(Play& play, const SpeciesInfo& form, Body& defender, Body& attacker, bool was_hit, Item* weapon) {
    const bool lives = defender.exists() && defender.form == form.id;
    for (const Attack& attack : form.attacks) {
        if (attack.strike != Strike::passive || !attacker.exists()) continue;
        const int damage = play.detail.roll(dice_of(attack, form, defender));
        Item* tool =
            weapon == nullptr && attack.harm == Harm::disenchant ? play.level.equipped(attacker, Slot::gloves) : weapon;
        if (harm_weapon(play, defender, attack.harm, was_hit ? tool : nullptr)) continue;
        if (attack.harm == Harm::acid) {
            if (was_hit) spray_acid(play, defender, attacker, damage, weapon);
        } else if (attack.harm == Harm::magic_missile) {
            if (!attacker.has(Property::magic_resistance)) hurt(play, attacker, damage, {.by = &defender});
        } else if (lives && !defender.is(Mood::cancelled) && play.dice.chance(2, 3)) {
            strike_back(play, defender, attacker, attack.harm, damage);
        }
    }
}

void spoil_missile(Play& play, const Body& defender, Item& missile) {
    const Attack* defence = defender.species().attack(Strike::passive);
    if (defence == nullptr) return;
    if (defence->harm != Harm::acid) harm_weapon(play, defender, defence->harm, &missile);
    else if (play.dice.chance(1, 6)) erode(play, missile, Erosion::corrosion);
}

}  // namespace naiad
