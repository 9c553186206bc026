#include "combat/harm.hpp"

#include <algorithm>
#include "combat/artifact_blows.hpp"
#include "combat/theft.hpp"
#include "effects/attributes.hpp"
#include "effects/conditions.hpp"
#include "effects/erosion.hpp"
#include "effects/experience.hpp"
#include "effects/hunger.hpp"
#include "effects/poison.hpp"
#include "effects/teleport.hpp"
#include "effects/weapon.hpp"
#include "query/measures.hpp"

namespace naiad {
namespace {

struct Blow {
    Play& play;
    Body& attacker;
    Body& target;
    const Attack& attack;
    int damage = 0;

    /// Whether the magic of the attack gets through the target's armor, and then comes up at these odds.
    bool takes_hold(int wins = 1, int out_of = 1) const {
        if (attacker.is(Mood::cancelled)) return false;
        return play.dice.chance((10 - 3 * magic_cancellation(play.level, target)) * wins, 10 * out_of);
    }
    void tell(Phrase<1> phrase) const {
        if (play.spots(target)) play.say(phrase, target);
    }
};

DiceRoll dice_of(const Attack& attack, const Body& attacker) {
    return attack.damage.count == 0 ? DiceRoll{attacker.level + 1, attack.damage.sides} : attack.damage;
}

void elemental(Blow& blow, Property resistance, Phrase<1> phrase) {
    const bool strikes = blow.takes_hold();
    if (strikes) blow.tell(phrase);
    if (!strikes || blow.target.has(resistance)) blow.damage = 0;
}

void splash_acid(Blow& blow) {
    const bool strikes = !blow.attacker.is(Mood::cancelled) && (!blow.target.is_hero() || blow.play.dice.chance(1, 3));
    if (strikes) blow.tell("{The} {~are} covered in acid!");
    if (!strikes || blow.target.has(Property::acid_resistance)) blow.damage = 0;
}

void envenom(Blow& blow, Attribute attacked) {
    if (!blow.takes_hold(1, 8)) return;
    const std::string_view source = blow.attack.strike == Strike::weapon ? "weapon" : name_of(blow.attack.strike);
    poison(blow.play, blow.target, {.source = source, .attacked = attacked}, {.by = &blow.attacker});
}

void afflict(Blow& blow, Property trouble, Phrase<1> phrase) {
    if (!blow.target.has(trouble)) blow.tell(phrase);
    blow.target.extend_timer(trouble, blow.damage);
}

void lull(Blow& blow) {
    if (!blow.target.can_act() || !blow.takes_hold(1, 5) || blow.target.has(Property::sleep_resistance)) return;
    blow.tell("{The} {~are} put to sleep!");
    put_to_sleep(blow.play, blow.target, blow.play.dice.die(10));
}

void freeze(Blow& blow) {
    if (!blow.target.can_act() || !blow.takes_hold(1, 3) || blow.target.has(Property::free_action)) return;
    blow.tell("{The} {~are} frozen in place!");
    paralyse(blow.play, blow.target, blow.play.dice.die(10));
}

void eat_away(Blow& blow, Erosion erosion) {
    if (!blow.attacker.is(Mood::cancelled)) erode_armor(blow.play, blow.target, erosion);
}

/// Against the hero it is the hiss that counts, and mostly comes to nothing.
void turn_to_stone(Blow& blow) {
    if (blow.attacker.is(Mood::cancelled)) return;
    if (blow.target.is_hero()) {
        if (!blow.play.dice.chance(1, 3)) return;
        blow.play.hear("You hear {the's} hissing!", blow.attacker);
        if (!blow.play.dice.chance(1, 10)) return;
    }
    begin_stoning(blow.play, blow.target, {.by = &blow.attacker});
}

void eat_brain(Blow& blow) {
    Play& play = blow.play;
    Body& target = blow.target;
    if (target.is(Trait::headless) || (target.equipment[Slot::helm] && play.dice.chance(9, 10))) {
        blow.damage = target.is_hero() ? blow.damage : 0;
        return;
    }
    blow.tell("{The's} brain is eaten!");
    if (blow.attacker.is_hero()) change_nutrition(play, play.detail.die(30));
    if (!target.is_hero()) blow.damage += play.dice.die(10);
    else if (play.you.attributes[Attribute::intelligence] <= 3) kill(play, target, {.what = "brainlessness"});
    else change_attribute(play, Attribute::intelligence, -play.dice.die(2));
}

void add_special_harm(Blow& blow) {
    Play& play = blow.play;
    Body& target = blow.target;
    const bool cancelled = blow.attacker.is(Mood::cancelled);
    switch (blow.attack.harm) {
        case Harm::fire: return elemental(blow, Property::fire_resistance, "{The} {~are} on fire!");
        case Harm::cold: return elemental(blow, Property::cold_resistance, "{The} {~are} covered in frost!");
        case Harm::shock: return elemental(blow, Property::shock_resistance, "{The} {~get} zapped!");
        case Harm::acid: return splash_acid(blow);
        case Harm::poison_strength: return envenom(blow, Attribute::strength);
        case Harm::poison_dexterity: return envenom(blow, Attribute::dexterity);
        case Harm::poison_constitution: return envenom(blow, Attribute::constitution);
        case Harm::sleep: return lull(blow);
        case Harm::paralyse: return freeze(blow);
        case Harm::rust: return eat_away(blow, Erosion::rust);
        case Harm::corrode: return eat_away(blow, Erosion::corrosion);
        case Harm::decay: return eat_away(blow, Erosion::rot);
        case Harm::steal_gold: return steal_gold(play, blow.attacker, target);
        case Harm::steal_item:
        case Harm::seduce_steal: return steal_item(play, blow.attacker, target);
        case Harm::blind:
            afflict(blow, Property::blindness, "{The} {~are} blinded!");
            blow.damage = 0;
            return;
        case Harm::confuse:
            if (!cancelled && play.dice.chance(1, 4)) afflict(blow, Property::confusion, "{The} {~reel} in confusion.");
            blow.damage = 0;
            return;
        case Harm::stun:
            if (cancelled || !play.dice.chance(1, 4)) return;
            afflict(blow, Property::stunned, "{The} {~stagger}...");
            blow.damage /= 2;
            return;
        case Harm::drain_level:
            if (target.has(Property::drain_resistance) || !blow.takes_hold(1, 3)) return;
            if (!target.is_hero()) blow.damage = 0;
            return lose_level(play, target, {.by = &blow.attacker});
        case Harm::teleport:
            if (blow.takes_hold()) teleport(play, target);
            return;
        case Harm::petrify: return turn_to_stone(blow);
        case Harm::slime:
            if (blow.takes_hold(1, target.is_hero() ? 1 : 4)) begin_sliming(play, target, {.by = &blow.attacker});
            return;
        case Harm::eat_brain: return eat_brain(blow);
        case Harm::stick:
            if (target.is_hero() && !play.you.held_by && blow.takes_hold()) play.you.held_by = blow.attacker.id;
            return;
        default: return;
    }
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
    if (by_gaze && (!eyes_meet || attacker.has(Property::reflection))) return;
    if (attacker.has(Property::free_action)) return;
    if (play.spots(attacker))
        play.say("{The} {~are} frozen by {1:the's} {2}!", attacker, defender, by_gaze ? "gaze" : "touch");
    paralyse(play, attacker, std::min(turns, 127));
}

/// The defences that need their owner alive.
void strike_back(Play& play, Body& defender, Body& attacker, Harm harm, int damage) {
    const auto radiate = [&](Property resistance, std::string_view feeling) {
        if (attacker.has(resistance)) return;
        if (play.spots(attacker)) play.say("{The} {~are} suddenly {1}!", attacker, feeling);
        hurt(play, attacker, damage, {.by = &defender});
    };
    if (harm == Harm::paralyse) transfix(play, defender, attacker, damage);
    if (harm == Harm::cold) radiate(Property::cold_resistance, "very cold");
    if (harm == Harm::fire) radiate(Property::fire_resistance, "very hot");
    if (harm == Harm::shock) radiate(Property::shock_resistance, "jolted");
    if (harm == Harm::stun && !attacker.has(Property::stunned))
        set_condition(play, attacker, Property::stunned, damage);
}

}  // namespace

void land_attack(Play& play, Body& attacker, Body& target, const Attack& attack, const Item* weapon) {
    Blow blow{.play = play,
              .attacker = attacker,
              .target = target,
              .attack = attack,
              .damage = play.dice.roll(attack.damage)};
    if (weapon != nullptr && attack.harm == Harm::physical) blow.damage += roll_weapon_damage(play, *weapon, target);
    if (weapon != nullptr && weapon->artifact != Artifact::none)
        blow.damage = strike_with_artifact(play, attacker, *weapon, target, blow.damage, play.dice.die(20));
    if (!target.exists()) return;
    add_special_harm(blow);
    if (blow.damage > 0 && target.exists()) {
        // The hero's armor below 0 also softens blows.
        const int armor = target.is_hero() ? armor_class(play.game, target) : 0;
        if (armor < 0) blow.damage = std::max(1, blow.damage - play.dice.die(-armor));
        hurt(play, target, softened(target, blow.damage), {.by = &attacker});
    }
    if (!target.exists() && attacker.exists() && !attacker.is_hero()) grow_by_killing(play, attacker, target);
}

void retaliate(Play& play, Body& defender, Body& attacker, bool was_hit, Item* weapon) {
    for (const Attack& attack : defender.species().attacks) {
        if (attack.strike != Strike::passive || !attacker.exists()) continue;
        const DiceRoll dice = dice_of(attack, defender);
        if (attack.harm == Harm::acid) {
            if (was_hit) spray_acid(play, defender, attacker, play.dice.roll(dice), weapon);
        } else if (attack.harm == Harm::rust || attack.harm == Harm::corrode) {
            if (was_hit && weapon != nullptr)
                erode(play, *weapon, attack.harm == Harm::rust ? Erosion::rust : Erosion::corrosion);
        } else if (defender.exists() && !defender.is(Mood::cancelled) && play.dice.chance(2, 3)) {
            strike_back(play, defender, attacker, attack.harm, play.dice.roll(dice));
        }
    }
}

}  // namespace naiad
