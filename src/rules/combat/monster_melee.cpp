#include <algorithm>
#include "rules/body/afflictions.hpp"
#include "rules/body/polymorph.hpp"
#include "rules/body/vigour.hpp"
#include "rules/combat/arming.hpp"
#include "rules/combat/harm.hpp"
#include "rules/combat/hero_blows.hpp"
#include "rules/combat/melee.hpp"
#include "rules/combat/monster_missiles.hpp"
#include "rules/combat/monster_spells.hpp"
#include "rules/combat/special_attacks.hpp"
#include "rules/combat/weapon.hpp"
#include "rules/ground/elements.hpp"
#include "rules/magic/curses.hpp"
#include "rules/magic/detection.hpp"
#include "rules/magic/ray.hpp"
#include "rules/monsters/avengers.hpp"
#include "rules/monsters/learning.hpp"
#include "rules/monsters/revival.hpp"
#include "rules/monsters/riding.hpp"
#include "rules/monsters/summoning.hpp"
#include "rules/monsters/temper.hpp"
#include "world/query/belongings.hpp"
#include "world/query/measures.hpp"
#include "world/query/places.hpp"

namespace naiad {
namespace {

/// The attacker hits if a d20 comes up below this.
int accuracy_against(Play& play, const Body& attacker, const Body& target) {
    int armor = armor_class(play.game, target);
    if (!target.is_hero())
        return armor + attacker.level + (!target.can_act() || target.has(Property::confusion) ? 4 : 0);
    // Armor below 0 is only partly to be relied on.
    if (armor < 0) armor = -play.dice.die(-armor);
    int accuracy = 10 + armor + attacker.level + (target.can_act() ? 0 : 4);
    const bool unseen = target.has(Property::invisibility) && !attacker.has(Property::see_invisible);
    if (unseen || attacker.has(Property::blindness)) accuracy -= 2;
    return std::max(1, accuracy - (attacker.stuck_turns > 0 ? 2 : 0));
}

/// A fight is not followed if half of it is in the dark, or round a corner.
bool is_watched(Play& play, const Body& attacker, const Body& target) {
    return play.sees(attacker.at) && play.sees(target.at) && (play.spots(attacker) || play.spots(target));
}

/// A fight that the hero cannot see is heard, but not at every blow.
void tell_of_scuffle(Play& play, const Body& attacker) {
    const bool far = squared_distance(attacker.at, play.hero().at) > 15;
    if (far == play.you.knacks.has(Knack::heard_far_fight) && play.game.turn - play.you.heard_fight_on_turn <= 10)
        return;
    play.you.knacks.set(Knack::heard_far_fight, far);
    play.you.heard_fight_on_turn = play.game.turn;
    play.hear("You hear a scuffle{}.", far ? " in the distance" : "");
}

void tell_of_hit(Play& play, const Body& attacker, const Body& target, Strike strike) {
    std::string_view verb = "hits";
    if (strike == Strike::bite) verb = "bites";
    if (strike == Strike::butt) verb = "butts";
    if (strike == Strike::kick) verb = "kicks";
    if (strike == Strike::sting) verb = "stings";
    if (strike == Strike::touch) verb = target.is_hero() ? "touches you" : "touches";
    if (strike == Strike::hug) verb = target.is_hero() ? "squeezes you" : "squeezes";
    if (target.is_hero()) play.say("{The} {1}!", attacker, verb);
    else if (is_watched(play, attacker, target)) play.say("{The} {1} {2:the}.", attacker, verb, target);
    else tell_of_scuffle(play, attacker);
}

void tell_of_miss(Play& play, const Body& attacker, const Body& target) {
    if (target.is_hero()) play.say("{The} misses!", attacker);
    else if (is_watched(play, attacker, target)) play.say("{The} misses {1:the}.", attacker, target);
    else tell_of_scuffle(play, attacker);
}

void maybe_rouse(Play& play, Body& hero) {
    if (hero.is(Mood::asleep) && play.dice.chance(1, 10)) hero.set_timer(Property::helpless, 1);
}

/// Even the threat of it may wake a sleeper.
void draw_breath(Play& play, Body& attacker, Body& target, const Attack& attack) {
    if (target.is_hero()) maybe_rouse(play, target);
    breathe_at(play, attacker, target, attack);
}

void startle(Play& play, const Body& attacker, Body& target) {
    if (!target.is_hero()) return target.moods.remove(Mood::asleep);
    interrupt(play);
    maybe_rouse(play, target);
    if (!play.spots(attacker) && !attacker.is(Mood::hidden)) play.level.memory.set_mark(attacker.at, true);
}

/// One monster's round of attacks on one target.
struct Bout {
    Play& play;
    Body& attacker;
    Body& target;
    int accuracy = 0;
    int sides = 20;  // each further attack is a little less sure
    int hits_in_a_row = 0;
    bool any_hit = false;
    Harm last_harm = Harm::physical;
};

void unmask_lurker(Play& play, Body& attacker) {
    if (attacker.is(Mood::hidden)) unmask(play, attacker);
}

/// One that has a weapon knows better than to touch a hero who is a cockatrice.
bool holds_back(Play& play, const Body& attacker, const Body& target, const Attack& attack) {
    return target.is_hero() && petrifies(target.form) && attack.strike != Strike::weapon &&
           attacker.equipment[Slot::weapon] && !attacker.has(Property::confusion) &&
           !play.hero().has(Property::conflict);
}

/// Some harms tell of themselves, when it is the hero that they befall.
bool speaks_for_itself(Harm harm) {
    return is_any_of(harm, Harm::seduce, Harm::wrap_drown, Harm::wound_legs, Harm::blind);
}

void land_and_be_answered(Play& play, Body& attacker, Body& target, const Attack& attack, Item* weapon) {
    const SpeciesInfo& struck = target.species();
    const bool wounded = land_attack(play, attacker, target, attack, weapon);
    // The hero's flesh answers only a blow that breaks it.
    if (target.is_hero() && !wounded) return;
    if (weapon != nullptr && target.exists()) maybe_split_pudding(play, target, *weapon, Doer::other);
    if (petrifies(struck.id) && attacker.exists() && !is_covered(attacker, attack.strike, weapon))
        petrify(play, attacker, {.by = &target});
    retaliate_as(play, struck, target, attacker, true, weapon);
}

void strike_blow(Bout& bout, const Attack& attack) {
    auto& [play, attacker, target, accuracy, sides, hits_in_a_row, any_hit, last_harm] = bout;
    const bool hug = attack.strike == Strike::hug;
    if (hug && hits_in_a_row < 2 && !(target.is_hero() && play.you.held_by == attacker.id)) return;
    if (attack.strike == Strike::weapon && draws_weapon(play, attacker)) return;
    if (holds_back(play, attacker, target, attack)) return;
    Item* weapon = attack.strike == Strike::weapon ? play.level.equipped(attacker, Slot::weapon) : nullptr;
    const int bonus = weapon == nullptr ? 0 : weapon_accuracy(play.level, *weapon, target);
    const bool hit = hug || play.dice.chance(accuracy + bonus - 1, sides);
    hits_in_a_row = hit ? hits_in_a_row + 1 : 0;
    any_hit = any_hit || hit;
    if (hit) unmask_lurker(play, attacker);
    if (!hit) tell_of_miss(play, attacker, target);
    else if (!target.is_hero() || !speaks_for_itself(attack.harm)) tell_of_hit(play, attacker, target, attack.strike);
    startle(play, attacker, target);
    if (hit) land_and_be_answered(play, attacker, target, attack, weapon);
    else if (!target.is_hero()) retaliate(play, target, attacker, false, weapon);
}

/// One that has just let its prey go can only batter it for a while, and draws no energy from outside.
void batter(Bout& bout, const Attack& attack) {
    if (attack.harm == Harm::drain_energy) return tell_of_miss(bout.play, bout.attacker, bout.target);
    const bool elemental = is_any_of(attack.harm, Harm::acid, Harm::shock, Harm::cold, Harm::fire);
    strike_blow(bout, {elemental ? Strike::touch : Strike::claw, elemental ? attack.harm : Harm::physical, {1, 6}});
}

void make_attack(Bout& bout, const Attack& attack) {
    Play& play = bout.play;
    const bool at_hero = bout.target.is_hero();
    const bool holds_prey = at_hero && play.you.engulfed();
    if (holds_prey && attack.strike != Strike::engulf) return;
    if (!holds_prey && attack.strike == Strike::engulf && bout.attacker.cooldown > 0) return batter(bout, attack);
    // Two touches of sickness or hunger in a row would be more than anyone could answer.
    if (bout.hits_in_a_row > 0 && attack.strike != Strike::engulf &&
        is_any_of(attack.harm, Harm::disease, Harm::pestilence, Harm::famine) && bout.last_harm == attack.harm)
        return strike_blow(bout, {attack.strike, Harm::stun, attack.damage});
    bout.last_harm = attack.harm;
    if (is_close_attack(attack)) return strike_blow(bout, attack);
    if (attack.strike == Strike::explode) return explode_at(play, bout.attacker, bout.target, attack);
    if (attack.strike == Strike::gaze && (!at_hero || attack.harm != Harm::petrify))
        return gaze_at(play, bout.attacker, bout.target, attack);
    if (attack.strike == Strike::cast && at_hero)
        return static_cast<void>(cast_monster_spell(play, bout.attacker, attack, true));
    if (attack.strike != Strike::engulf || bout.target.species().size >= Size::huge) return;
    if (!holds_prey && !play.dice.chance(bout.accuracy - 1, bout.sides))
        return tell_of_miss(play, bout.attacker, bout.target);
    bout.any_hit = true;
    engulf(play, bout.attacker, bout.target, attack);
}

/// Returns whether it went for the steed, which hits back.
bool goes_for_steed(Play& play, Body& attacker) {
    Body* steed = play.steed();
    if (steed == nullptr || !play.dice.chance(1, attacker.is(Trait::orc) ? 2 : 4)) return false;
    interrupt(play);
    monster_attacks(play, attacker, *steed);
    if (attacker.exists() && steed->exists() && steed->can_act()) monster_attacks(play, *steed, attacker);
    return true;
}

void find_hidden_hero(Play& play, Body& finder) {
    Body& hero = play.hero();
    const bool drops = hero.species().family == Family::piercer && !hero.is_disguised();
    unmask(play, hero);
    interrupt(play);
    play.say("{The} finds you out!", finder);
    if (!drops) return;
    if (wears_hard_helm(play.game, finder))
        return play.say("You drop from the ceiling, and bounce off {the's} helmet.", finder);
    if (!play.dice.chance(18 - armor_class(play.game, finder), 20))
        return play.say("You drop from the ceiling, and miss {the}.", finder);
    play.say("You drop on {the} from the ceiling!", finder);
    hurt(play, finder, play.dice.roll(3, 6), {.by = &hero});
}

}  // namespace

bool monster_attacks(Play& play, Body& attacker, Body& target) {
    if (target.is_hero() &&
        (play.you.knacks.has(Knack::invulnerable) || (play.you.engulfed() && play.you.held_by != attacker.id)))
        return false;
    if (target.is_hero() && target.is(Mood::hidden)) {
        find_hidden_hero(play, attacker);
        return false;
    }
    if (target.is_hero() && !play.you.engulfed() && goes_for_steed(play, attacker)) return false;
    // What lurks under the water or under things shows only when it hits.
    if (!can_hide_here(play.level, attacker) || !target.is_hero()) unmask_lurker(play, attacker);
    if (!target.is_hero()) {
        unmask(play, target);
        attacker.attacked_on_turn = play.game.turn;
    }
    Bout bout{play, attacker, target, accuracy_against(play, attacker, target)};
    const SpeciesInfo& species = attacker.species();
    for (const Attack& attack : species.has(Wont::avenges) ? attacks_of_avenger(play.game, species) : species.attacks) {
        if (!attacker.exists() || !target.exists() || !adjacent(attacker.at, target.at)) break;
        const bool was_fleeing = attacker.is(Mood::fleeing);
        make_attack(bout, attack);
        if (attacker.is(Mood::fleeing) && !was_fleeing) break;  // as a thief does with its prize
        ++bout.sides;
    }
    return bout.any_hit;
}

void attack_from_afar(Play& play, Body& attacker, Body& target) {
    const Point aim = target.is_hero() ? attacker.believed_hero : target.at;
    if (target.is_hero() && (play.you.knacks.has(Knack::invulnerable) || play.you.engulfed())) return;
    for (const Attack& attack : attacker.species().attacks) {
        if (!attacker.exists() || !target.exists()) return;
        if (attack.strike == Strike::weapon && attacker.pack) shoot_at(play, attacker, target);
        if (attack.strike == Strike::gaze && (attack.harm != Harm::petrify || !target.is_hero()))
            gaze_at(play, attacker, target, attack);
        if (attack.strike == Strike::breath && is_lined_up(play, attacker, target))
            draw_breath(play, attacker, target, attack);
        if (attack.strike == Strike::spit && is_lined_up(play, attacker, target)) spit_at(play, attacker, aim, attack);
        const bool has_ray = attack.strike == Strike::cast &&
                             !is_any_of(attack.harm, Harm::mage_spell, Harm::cleric_spell) &&
                             !(target.is_hero() && knows_ray_is_futile(attacker, resistance_to(attack.harm)));
        if (has_ray && !attacker.is(Mood::cancelled) && is_lined_up(play, attacker, target) && play.dice.chance(2, 3)) {
            fire_ray(play,
                     {.harm = attack.harm, .dice = attack.damage.count, .source = &attacker, .potency = attacker.level},
                     attacker.at, step_towards(attacker.at, aim));
        }
    }
}

void attack_empty_square(Play& play, Body& attacker) {
    if (play.sees(attacker)) play.say("{The} strikes at thin air!", attacker);
    for (const Attack& attack : attacker.species().attacks) {
        if (attack.strike == Strike::cast && attacker.exists()) cast_monster_spell(play, attacker, attack, true);
        if (attack.strike == Strike::explode && attacker.exists()) burst_in_vain(play, attacker);
    }
}

void call_for_help(Play& play, Body& attacker) {
    if (attacker.is(Mood::cancelled) || play.you.knacks.has(Knack::invulnerable)) return;
    if (attacker.is(Trait::were)) {
        const bool protected_hero = play.hero().has(Property::protection_from_shape_changers);
        const int one_in = attacker.is(Trait::human) ? 5 - (play.game.omens.has(Omen::night) ? 2 : 0) : 30;
        if (!protected_hero && play.dice.chance(1, one_in)) change_were(play, attacker);
        if (play.dice.chance(1, 10)) summon_pack(play, attacker);
    }
    const bool loner =
        attacker.true_form || is_any_of(attacker.form, Species::balrog, Species::succubus, Species::incubus);
    if (attacker.is(Trait::demon) && !loner &&
        play.dice.chance(is_in_gehennom(play.level) ? play.rules.demon_calls_help_in_gehennom
                                                    : play.rules.demon_calls_help))
        summon_demon(play, attacker);
}

}  // namespace naiad
