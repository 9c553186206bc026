#include "rules/combat/artifact_blows.hpp"
#include <algorithm>
#include "rules/body/afflictions.hpp"
#include "rules/body/conditions.hpp"
#include "rules/body/resistance.hpp"
#include "rules/body/vigour.hpp"
#include "rules/items/artifact_touch.hpp"
#include "rules/items/spoilage.hpp"
#include "rules/magic/beam.hpp"
#include "rules/magic/insight.hpp"
#include "rules/monsters/temper.hpp"
#include "world/query/belongings.hpp"

namespace naiad {
namespace {

/// It reaches the pack even of one who resists it.
void strike_with_element(Play& play, const Item& weapon, Body& target, int damage) {
    const Quarry quarry = weapon.legend().quarry;
    if (!is_any_of(quarry, Quarry::not_fire_resistant, Quarry::not_cold_resistant, Quarry::not_shock_resistant)) return;
    Harm element = quarry == Quarry::not_fire_resistant ? Harm::fire : Harm::cold;
    std::string_view verb = element == Harm::fire ? "burns" : "freezes";
    if (quarry == Quarry::not_shock_resistant) {
        element = Harm::shock;
        verb = "calls lightning down on";
        if (is_quarry(weapon, target)) make_noise(play, target.at, 16);
    }
    if (is_quarry(weapon, target)) play.tell_of(target, "The blow {1} {the}!", verb);
    if (element == Harm::fire) end_condition(play, target, Property::sliming);
    if (play.dice.chance(1, element == Harm::shock ? 5 : 4)) spoil_pack(play, target, element, damage);
}

/// It passes a point of power from the cancelled to the wielder.
void cancel_with_blade(Play& play, Body& target) {
    const bool caster = target.species().has_attack(Strike::cast) && !target.is(Mood::cancelled);
    if ((target.is_hero() && target.has(Property::magic_resistance)) || !cancel_body(play, target, weapon_potency))
        return;
    play.tell_of(target, "The blade cancels {the}!");
    const bool gains = caster && wields(play.level, play.hero(), Artifact::magicbane);
    if (!target.is_hero() && !gains) return;
    const int change = target.is_hero() ? -1 : 1;
    play.say("Your magic {}.", target.is_hero() ? "ebbs" : "swells");
    play.you.max_power = std::max(0, play.you.max_power + change);
    play.you.power = std::max(0, play.you.power + change);
}

int drink_life(Play& play, Body& attacker, Body& target) {
    play.tell_of(target, "The weapon draws the life from {the}!");
    if (target.is_hero() || target.level == 0) {
        lose_level(play, target, {.by = &attacker});
        return 0;
    }
    const int drained = play.dice.die(8);
    --target.level;
    target.max_hit_points = std::max(1, target.max_hit_points - drained);
    heal(attacker, drained / 2);
    return drained;
}

/// Each of its tricks adds a d4, and the better ones grow rarer as it is enchanted.
int work_magicbane(Play& play, const Item& blade, Body& target, bool resisted, int roll) {
    const int reach = 8 >> std::clamp(blade.enchantment / 3, 0, 4);
    roll += resisted ? 1 : 0;
    const bool stuns = play.dice.chance((resisted ? 6 : 10) - std::max(0, blade.enchantment), resisted ? 7 : 11);
    const bool scares = roll <= reach / 2;
    const bool cancels = roll <= reach / 4;
    if (cancels) {
        cancel_with_blade(play, target);
    } else if (scares && target.is_hero()) {
        if (!target.has(Property::magic_resistance)) paralyse(play, target, 3, Incapacity::terrified);
    } else if (scares) {
        if (play.dice.chance(1, 2) || !resists(play, target, weapon_potency)) frighten(play, target, 3);
    } else if (!stuns && !target.is_hero() && play.dice.chance(1, 3 * magnitude(blade.enchantment))) {
        probe(play, target);
    }
    if (stuns && !scares && target.exists()) stun(play, target, 3);
    if (target.exists() && !target.is_hero() && play.dice.chance(1, 12)) confuse_monster(play, target);
    return play.detail.roll(1 + (stuns ? 1 : 0) + (scares ? 1 : 0) + (cancels ? 1 : 0), 4);
}

/// Returns whether the blow is fatal whatever its damage.
bool cuts_through(Play& play, const Item& weapon, const Body& target, int roll) {
    const SpeciesInfo& species = target.species();
    if (weapon.artifact == Artifact::tsurugi_of_muramasa) {
        const bool halves = roll == 1 && (species.size < Size::large || &target == play.engulfer());
        if (halves) play.tell_of(target, "The blade cuts {the} in half!");
        return halves;
    }
    const bool has_neck = !species.traits.has_any({Trait::headless, Trait::amorphous}) && !species.is_ghostly();
    if (weapon.artifact != Artifact::vorpal_blade || !has_neck || (roll != 1 && species.id != Species::jabberwock))
        return false;
    play.tell_of(target, "Vorpal Blade beheads {the}!");
    return true;
}

}  // namespace

int artifact_accuracy(Play& play, const Item& weapon, const Body& target) {
    return weapon.artifact != Artifact::none && is_quarry(weapon, target)
               ? play.dice.roll(1, weapon.legend().accuracy_die)
               : 0;
}

int strike_with_artifact(Play& play, Body& attacker, const Item& weapon, Body& target, int damage, int roll) {
    const ArtifactInfo& artifact = weapon.legend();
    strike_with_element(play, weapon, target, damage);
    if (artifact.traits.has(ArtifactTrait::poisons) && roll <= 5 && target.exists())
        poison(play, target, {.source = "blade", .on_missile = true}, {.by = &attacker});
    if (!target.exists() || !is_quarry(weapon, target)) return damage;
    const bool resisted = artifact.quarry == Quarry::not_magic_resistant &&
                          (target.is_hero() ? target.has(Property::magic_resistance)
                                            : play.dice.chance(target.species().magic_resistance, 100));
    if (!resisted) damage += artifact.damage_die > 0 ? play.dice.die(artifact.damage_die) : std::max(1, damage);
    switch (artifact.quarry) {
        case Quarry::not_drain_resistant: return damage + drink_life(play, attacker, target);
        case Quarry::not_magic_resistant:
            return roll <= 8 ? damage + work_magicbane(play, weapon, target, resisted, roll) : damage;
        default: break;
    }
    if (weapon.artifact == Artifact::vorpal_blade && roll == 1 && target.is(Trait::headless)) {
        play.tell_of(target, "Vorpal Blade goes for a neck, and finds none on {the}.");
        return 0;
    }
    if (cuts_through(play, weapon, target, roll)) return 2 * target.hit_points + 200;
    return weapon.artifact == Artifact::tsurugi_of_muramasa && roll == 1 ? 2 * damage : damage;
}

}  // namespace naiad
