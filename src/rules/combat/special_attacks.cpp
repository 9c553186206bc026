#include "rules/combat/special_attacks.hpp"
#include <algorithm>
#include "lore/words/english.hpp"
#include "rules/body/afflictions.hpp"
#include "rules/body/attributes.hpp"
#include "rules/body/conditions.hpp"
#include "rules/body/damage.hpp"
#include "rules/body/vigour.hpp"
#include "rules/combat/blow.hpp"
#include "rules/food/hunger.hpp"
#include "rules/ground/elements.hpp"
#include "rules/ground/light.hpp"
#include "rules/magic/ray.hpp"
#include "rules/monsters/strays.hpp"
#include "world/query/measures.hpp"

namespace naiad {
namespace {

int roll_turns_inside(Play& play, const Body& engulfer, const Attack& attack) {
    if (attack.harm != Harm::digest) return std::max(2, play.detail.die(engulfer.level + 5));
    // Good armor and a tough body take longer to digest.
    return std::max(
        2, attribute(play.game, Attribute::constitution) - armor_class(play.game, play.hero()) + play.detail.below(20));
}

/// Returns the damage.
int churn(Blow& blow) {
    Play& play = blow.play;
    Body& target = blow.target;
    const Harm harm = blow.attack.harm;
    if (is_any_of(harm, Harm::fire, Harm::cold, Harm::shock)) {
        if (blow.cancelled() || !play.dice.chance(1, 2) || target.has(resistance_to(harm))) return 0;
        play.tell_of(target, "{The} {~are} {1}!", harm == Harm::cold ? "freezing" : "scorched");
    } else if (harm == Harm::blind) {
        extend_condition(play, target, Property::blindness, target.has(Property::blindness) ? 1 : blow.damage);
        return 0;
    } else if (harm == Harm::drain_energy) {
        // The less there is to drain, the less it takes.
        const int dice = blow.attack.damage.count + (play.you.power > 12 * target.level ? 1 : 0) -
                         (play.you.power <= 5 * target.level ? 1 : 0);
        if (target.is_hero() && !blow.cancelled() && play.dice.chance(3, 4))
            drain_power(play, play.detail.roll(std::max(1, dice), blow.attack.damage.sides));
        return 0;
    } else if (harm == Harm::acid && target.has(Property::acid_resistance)) {
        return 0;
    } else if (harm == Harm::disease && target.is_hero()) {
        harm_hero(blow);
    } else {
        play.tell_of(target, "{The} {~are} {1}!", harm == Harm::physical ? "pummeled with debris" : "eaten at");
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

void stare_down(Play& play, Body& medusa) {
    Body& hero = play.hero();
    if (medusa.is(Mood::cancelled) || medusa.has(Property::blindness)) return;
    if (reflects(play, hero)) {
        play.tell_of(medusa, "{The} is turned to stone!");
        return kill(play, medusa, {.by = &hero, .fate = Fate::petrified, .told = true});
    }
    if (!play.sees(medusa)) return;
    play.say("You meet {the's} gaze.", medusa);
    petrify(play, hero, {.by = &medusa});
}

}  // namespace

void engulf(Play& play, Body& attacker, Body& target, const Attack& attack) {
    Blow blow{play, attacker, target, attack, play.detail.roll(attack.damage)};
    if (target.is_hero()) return engulf_hero(blow);
    play.tell_of(attacker, "{The} {~engulf} {1:the}.", target);
    const std::string meal = "engulfing " + with_article(target.species().name);
    if (petrifies(target.form) && !attacker.has(Property::stoning_resistance))
        return petrify(play, attacker, {.what = meal});
    if (attack.harm != Harm::digest) return hurt(play, target, churn(blow), blow.cause());
    if (target.species().is_rider()) return kill(play, attacker, {.what = meal});
    if (attacker.is_hero()) change_nutrition(play, (target.species().nutrition + 1) / 2);
    kill(play, target, {.by = &attacker, .leaves_no_corpse = true});
    if (target.form == Species::green_slime) begin_sliming(play, attacker, {.what = meal});
}

void explode_at(Play& play, Body& attacker, Body& target, const Attack& attack) {
    if (attacker.is(Mood::cancelled)) return;
    play.tell_of(attacker, "{The} {~explode}!");
    int damage = play.detail.roll(attack.damage);
    const Cause cause{.by = &attacker};
    if (attacker.is_hero()) hurt(play, attacker, attacker.hit_points, {.what = "exploding"});
    else dismiss(play, attacker);
    if (attack.harm == Harm::blind) {
        dazzle(play, target, damage);
    } else if (attack.harm == Harm::hallucinate) {
        if (!target.has(Property::blindness))
            extend_condition(play, target, target.is_hero() ? Property::hallucination : Property::confusion, damage);
    } else if (!target.has(resistance_to(attack.harm))) {
        if (target.is_hero() && play.dice.chance(attribute(play.game, Attribute::dexterity) - 1, 20))
            damage = (damage + 1) / 2;
        hurt(play, target, softened(target, damage), cause);
    }
}

void gaze_at_hero(Play& play, Body& attacker, const Attack& attack) {
    Body& hero = play.hero();
    if (play.you.knacks.has(Knack::invulnerable)) return;
    if (attack.harm == Harm::petrify) return stare_down(play, attacker);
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

void breathe_at(Play& play, Body& attacker, Point target, const Attack& attack) {
    if (attacker.is(Mood::cancelled) || attacker.cooldown > 0 || !play.dice.chance(2, 3)) return;
    const Harm element = breath_element(play, attack);
    play.tell_of(attacker, "{The} breathes!");
    if (play.dice.chance(1, 3)) attacker.cooldown = play.detail.between(10, 29);
    if (element == Harm::sleep && !play.hero().has(Property::sleep_resistance))
        attacker.cooldown += play.detail.die(20);
    fire_ray(play, {.harm = element, .dice = attack.damage.count, .source = &attacker}, attacker.at,
             step_towards(attacker.at, target));
}

}  // namespace naiad
