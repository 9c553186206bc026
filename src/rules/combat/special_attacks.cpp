#include "rules/combat/special_attacks.hpp"
#include <algorithm>
#include "lore/words/english.hpp"
#include "rules/body/afflictions.hpp"
#include "rules/body/attributes.hpp"
#include "rules/body/conditions.hpp"
#include "rules/body/damage.hpp"
#include "rules/body/experience.hpp"
#include "rules/body/polymorph.hpp"
#include "rules/body/tethers.hpp"
#include "rules/body/vigour.hpp"
#include "rules/combat/blow.hpp"
#include "rules/combat/harm.hpp"
#include "rules/food/flesh.hpp"
#include "rules/food/hunger.hpp"
#include "rules/ground/elements.hpp"
#include "rules/ground/light.hpp"
#include "rules/magic/explosion.hpp"
#include "rules/magic/ray.hpp"
#include "rules/monsters/learning.hpp"
#include "rules/monsters/remains.hpp"
#include "rules/monsters/strays.hpp"
#include "rules/monsters/temper.hpp"
#include "world/make/monster_maker.hpp"
#include "world/query/measures.hpp"

namespace naiad {
namespace {

int roll_turns_inside(Play& play, const Body& engulfer, const Attack& attack) {
    if (attack.harm != Harm::digest) return std::max(2, play.detail.die(engulfer.level + 5));
    // Good armor and a tough body take longer to digest.
    if (play.rules.digestion_goes_by_level) {
        const int toughness = attribute(play.game, Attribute::constitution) + 10 - armor_class(play.game, play.hero());
        return 3 + std::max(0, toughness + play.detail.below(20)) / std::max(1, engulfer.level);
    }
    return std::max(2, 9 - armor_class(play.game, play.hero()) + attribute(play.game, Attribute::constitution) / 3 +
                           play.detail.die(25 - engulfer.level) / 2);
}

/// The less there is to drain, the less it takes.
void sap_power(Blow& blow) {
    Play& play = blow.play;
    const int level = blow.target.level;
    const int dice =
        blow.attack.damage.count + (play.you.power > 12 * level ? 1 : 0) - (play.you.power <= 5 * level ? 1 : 0);
    if (blow.target.is_hero() && !blow.cancelled() && play.dice.chance(3, 4))
        drain_power(play, play.detail.roll(std::max(1, dice), blow.attack.damage.sides));
}

/// What it is like in there.
std::string_view ordeal_of(const Blow& blow) {
    if (blow.attacker.form == Species::fog_cloud) return "half drowned in the damp";
    if (blow.attacker.species().does(Harm::wrap_drown)) return "being crushed";
    if (blow.attack.harm == Harm::physical) return "pummeled with debris";
    if (blow.attack.harm == Harm::cold) return "freezing";
    if (blow.attack.harm == Harm::fire) return "scorched";
    if (blow.attack.harm == Harm::shock) return "racked by sparks";
    // The last two rounds of a digestion are the hero's only warning.
    const bool last_rounds = blow.attack.harm == Harm::digest && blow.play.you.turns_engulfed <= 3;
    if (!last_rounds) return "eaten at";
    return blow.play.you.turns_engulfed == 3 ? "dissolving fast" : "all but dissolved";
}

/// Returns the damage.
int churn(Blow& blow) {
    Play& play = blow.play;
    Body& target = blow.target;
    const Harm harm = blow.attack.harm;
    if (is_any_of(harm, Harm::fire, Harm::cold, Harm::shock)) {
        if (blow.cancelled() || !play.dice.chance(1, 2) || target.has(resistance_to(harm))) return 0;
        play.tell_of(target, "{The} {~are} {1}!", ordeal_of(blow));
        if (harm == Harm::fire) end_condition(play, target, Property::sliming);
        return blow.damage;
    }
    if (blow.attacker.form == Species::fog_cloud &&
        (target.is(Trait::breathless) || target.has(Property::magical_breathing)))
        return 0;
    if (harm == Harm::blind) {
        extend_condition(play, target, Property::blindness, target.has(Property::blindness) ? 1 : blow.damage);
        return 0;
    }
    if (harm == Harm::drain_energy) {
        sap_power(blow);
        return 0;
    }
    if (harm == Harm::acid && target.has(Property::acid_resistance)) return 0;
    if (harm == Harm::disease && target.is_hero()) {
        harm_hero(blow);
    } else {
        play.tell_of(target, "{The} {~are} {1}!", ordeal_of(blow));
    }
    return softened(target, blow.damage);
}

void engulf_hero(Blow& blow) {
    Play& play = blow.play;
    Hero& you = play.you;
    if (!you.engulfed()) {
        play.say("{The} engulfs you!", blow.attacker);
        interrupt(play);
        you.held_by = blow.attacker.id;
        you.turns_engulfed = roll_turns_inside(play, blow.attacker, blow.attack);
        play.level.set_stuck(blow.target, 0);
        for (Item& item : play.pack()) snuff(play, item);
        for (Body& pet : play.level.bodies) unleash(play, pet);
    }
    const bool digests = blow.attack.harm == Harm::digest;
    if (digests && blow.target.has(Property::slow_digestion)) you.turns_engulfed = 1;
    else if (digests && you.turns_engulfed == 1) kill(play, blow.target, blow.cause());
    else hurt(play, blow.target, churn(blow), blow.cause());
    if (!you.engulfed() || (--you.turns_engulfed > 0 && blow.target.species().size < Size::huge)) return;
    play.say("You get expelled!");
    you.held_by = {};
    blow.attacker.cooldown = play.detail.die(2);
}

void stare_down(Play& play, Body& medusa, Body& target) {
    if (medusa.is(Mood::cancelled) || !medusa.can_see()) return;
    if (reflects(play, target)) {
        if (target.has(Property::invisibility) && !medusa.has(Property::see_invisible)) return;
        play.tell_of(medusa, "{The} is turned to stone!");
        return kill(play, medusa, {.by = &target, .fate = Fate::petrified, .told = true});
    }
    if (target.is_hero() ? !play.sees(medusa) : !target.can_see() || target.is(Mood::asleep)) return;
    play.tell_of(target, "{The} {~meet} {1:the's} gaze.", medusa);
    petrify(play, target, {.by = &medusa});
}

void gaze_at_monster(Play& play, Body& attacker, Body& target, const Attack& attack) {
    if (attacker.is(Mood::cancelled) || !attacker.can_see() || !target.can_see() || target.is(Mood::asleep)) return;
    play.tell_of(attacker, "{The} gazes at {1:the}.", target);
    land_attack(play, attacker, target, attack, nullptr);
}

void burst_as_sphere(Play& play, Body& sphere, const Attack& attack) {
    const std::string what = "an exploding " + std::string(sphere.species().name);
    const Point centre = sphere.at;
    if (!sphere.is_hero()) dismiss(play, sphere);
    explode(play, centre,
            {.harm = attack.harm, .damage = play.detail.roll(attack.damage), .what = what, .source = &sphere});
    // The hero's form lasts just long enough to withstand its own blast.
    if (sphere.is_hero() && sphere.species().has(Wont::bursts))
        hurt(play, sphere, sphere.hit_points, {.what = "exploding"});
}

/// What the prey was made of goes into whoever has digested it.
void absorb(Play& play, Body& eater, const Body& prey) {
    const SpeciesInfo& flesh = prey.species();
    if (flesh.id == Species::green_slime) return begin_sliming(play, eater, {.what = "engulfing a green slime"});
    const bool nourishing = leaves_corpse(play, prey) && !flesh.generation.has(Generation::no_corpse);
    if (eater.is_hero()) {
        if (!nourishing) return;
        change_nutrition(play, (flesh.nutrition + 1) / 2);
        return paralyse(play, eater, 1 + flesh.weight / 256, Incapacity::digesting);
    }
    if (eater.tame() && nourishing)
        eater.hungry_on_turn = std::max(eater.hungry_on_turn, play.game.turn) + flesh.nutrition / 2;
    if (nourishing) pass_on_resistance(play, eater, flesh);
    if (flesh.id == Species::nurse) heal(eater, eater.max_hit_points);
    if (flesh.has_shifting_flesh()) polymorph_monster(play, eater);
    else if (flesh.id == Species::wraith) grow_by_magic(play, eater, highest_monster_level);
    else grow_by_killing(play, eater, prey);
}

}  // namespace

void engulf(Play& play, Body& attacker, Body& target, const Attack& attack) {
    const int dice = attack.damage.count * home_advantage(play.game, attacker);
    Blow blow{play, attacker, target, attack, play.detail.roll(dice, attack.damage.sides)};
    if (target.is_hero()) return engulf_hero(blow);
    if (attacker.is_hero() && play.you.nutrition >= 1500) return play.say("You are too full to swallow anything.");
    play.tell_of(attacker, "{The} {~engulf} {1:the}.", target);
    const std::string meal = "engulfing " + with_article(target.species().name);
    if (petrifies(target.form) && !attacker.has(Property::stoning_resistance))
        return petrify(play, attacker, {.what = meal});
    if (attack.harm != Harm::digest) {
        if (attacker.is_hero()) hurt(play, target, churn(blow), blow.cause());
        else land_attack(play, attacker, target, attack, nullptr);
        return;
    }
    if (target.species().is_rider()) return kill(play, attacker, {.what = meal});
    if (target.has(Property::slow_digestion)) return play.tell_of(attacker, "{The} {~bring} {1:the} up again.", target);
    kill(play, target, {.by = &attacker, .leaves_no_corpse = true, .final = true});
    if (attacker.exists() && !target.exists()) absorb(play, attacker, target);
}

void burst_in_vain(Play& play, Body& attacker) {
    if (attacker.is(Mood::cancelled)) return;
    play.tell_of(attacker, "{The} explodes at nothing!");
    if (attacker.species().has(Wont::bursts))
        return burst_as_sphere(play, attacker, *attacker.species().attack(Strike::explode));
    make_noise(play, attacker.at, 7 * 7);
    dismiss(play, attacker);
}

void explode_at(Play& play, Body& attacker, Body& target, const Attack& attack) {
    if (attacker.is(Mood::cancelled)) return;
    if (target.is_hero() || play.spots(attacker)) play.say("{The} {~explode}!", attacker);
    if (attacker.species().has(Wont::bursts)) return burst_as_sphere(play, attacker, attack);
    int damage = play.detail.roll(attack.damage);
    const Cause cause{.by = &attacker};
    make_noise(play, attacker.at, 7 * 7);
    if (attacker.is_hero()) hurt(play, attacker, attacker.hit_points, {.what = "exploding"});
    else dismiss(play, attacker);
    if (attack.harm == Harm::blind) {
        const bool dim =
            target.is_hero() && attacker.has(Property::invisibility) && !target.has(Property::see_invisible);
        if (!dim) dazzle(play, target, damage);
        else if (play.dice.die(damage / 2) > target.level) dazzle(play, target, damage / 2);
    } else if (attack.harm == Harm::hallucinate) {
        if (!target.has(Property::blindness))
            extend_condition(play, target, target.is_hero() ? Property::hallucination : Property::confusion, damage);
    } else if (!target.has(resistance_to(attack.harm))) {
        if (target.is_hero() && play.dice.chance(attribute(play.game, Attribute::dexterity) - 1, 20))
            damage = (damage + 1) / 2;
        play.tell_of(target, "The blast catches {the}!");
        hurt(play, target, softened(target, damage), cause);
    } else {
        play.tell_of(target, "It does {the} no harm.");
        stir_golem(play, target, attack.harm, damage);
    }
}

void gaze_at(Play& play, Body& attacker, Body& target, const Attack& attack) {
    Body& hero = play.hero();
    if (target.is_hero() &&
        (play.you.knacks.has(Knack::invulnerable) || (play.hallucinating() && play.dice.chance(3, 4))))
        return;
    if (attack.harm == Harm::petrify) return stare_down(play, attacker, target);
    if (!target.is_hero()) return gaze_at_monster(play, attacker, target, attack);
    if (attacker.is(Mood::cancelled) || attacker.has(Property::blindness) || !play.sees(attacker)) return;
    if (attack.harm == Harm::blind) {
        if (dazzle(play, hero, play.detail.roll(attack.damage))) stun(play, hero, play.dice.die(3));
        return;
    }
    if (attacker.cooldown > 0 || !play.dice.chance(4, 5)) return;
    play.say("{The's} gaze strikes you!", attacker);
    if (attack.harm == Harm::fire) {
        Blow blow{play, attacker, hero, attack};
        spoil_by_level(blow, Harm::fire);
        if (!hero.has(Property::fire_resistance)) hurt(play, hero, play.detail.roll(2, 6), blow.cause());
        return;
    }
    const int turns = attack.harm == Harm::confuse ? play.detail.roll(3, 4) : play.detail.roll(2, 6);
    attacker.cooldown = turns + play.detail.below(6);
    extend_condition(play, hero, attack.harm == Harm::confuse ? Property::confusion : Property::stunned, turns);
}

void breathe_at(Play& play, Body& attacker, const Body& target, const Attack& attack) {
    if (attacker.is(Mood::cancelled) || attacker.cooldown > 0 || !play.dice.chance(2, 3)) return;
    const Harm element = breath_element(play, attack);
    if (target.is_hero() && knows_ray_is_futile(attacker, resistance_to(element))) return;
    play.tell_of(attacker, "{The} breathes!");
    if (!target.is_hero()) attacker.cooldown = play.detail.between(6, 23);
    else if (play.dice.chance(1, 3)) attacker.cooldown = play.detail.between(10, 29);
    if (element == Harm::sleep && target.is_hero() && !target.has(Property::sleep_resistance))
        attacker.cooldown += play.detail.die(20);
    fire_ray(play, {.harm = element, .dice = attack.damage.count, .source = &attacker}, attacker.at,
             step_towards(attacker.at, target.is_hero() ? attacker.believed_hero : target.at));
}

}  // namespace naiad
