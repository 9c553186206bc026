#include "rules/commands/encounters.hpp"

#include <algorithm>
#include "rules/body/afflictions.hpp"
#include "rules/body/damage.hpp"
#include "rules/body/tethers.hpp"
#include "rules/body/vigour.hpp"
#include "rules/combat/melee.hpp"
#include "rules/commands/floor.hpp"
#include "rules/ground/arrival.hpp"
#include "rules/monsters/temper.hpp"
#include "rules/shops/shop_counter.hpp"
#include "rules/shops/shop_ledger.hpp"
#include "world/make/guises.hpp"
#include "world/make/monster_maker.hpp"
#include "world/play/blunders.hpp"
#include "world/play/luck.hpp"
#include "world/play/needs.hpp"
#include "world/query/belongings.hpp"
#include "world/query/footing.hpp"
#include "world/query/measures.hpp"
#include "world/query/places.hpp"

namespace naiad {
namespace {

/// A leprechaun may be gone before the blow lands, and the hero stumble into its square.
bool dodges_hero(Play& play, Body& monster) {
    if (monster.species().family != Family::leprechaun || !monster.can_act() || !monster.can_see() ||
        monster.has(Property::confusion) || monster.stuck_turns > 0 || !play.dice.chance(1, 7))
        return false;
    const Point from = monster.at;
    const std::optional<Point> to = free_square_near(play, monster.form, from);
    if (!to || !adjacent(*to, from)) return false;
    play.say("{The} skips aside, and you stumble forwards.", monster);
    arrive(play, monster, *to);
    if (play.game.hero_is_unheld() && play.level.body_at(from) == nullptr) arrive(play, play.hero(), from);
    return true;
}

/// A displacer beast is never quite where it seems, and the hero's lunge ends in its place.
bool trades_places(Play& play, Body& monster) {
    Body& hero = play.hero();
    if (!monster.species().has(Wont::swaps_places) || !monster.can_act() || monster.meal_turns > 0) return false;
    const bool both_free = monster.stuck_turns == 0 && play.game.hero_is_unheld() && play.steed() == nullptr;
    if (!both_free || !suits(play.level, monster.species(), hero.at) || !suits(play.level, walker, monster.at) ||
        doorway_bars_step(play.level, hero.at, monster.at) || !play.dice.chance(1, 2))
        return false;
    play.say("{The} is not where it seemed, and you trade places.", monster);
    play.level.swap_places(hero, monster);
    meet_ground(play, monster);
    meet_ground(play, hero);
    survey_square(play, false);
    return true;
}

/// Returns whether the hero is still standing.
bool bears_the_effort(Play& play) {
    if (play.you.burden < Burden::strained || play.game.turn % 3 == 0) return true;
    overexert(play);
    return play.hero().can_act();
}

bool cannot_make_way(Play& play, const Body& pet, Gait gait) {
    const Body& hero = play.hero();
    const bool left_in_liquid = is_liquid(play.level.terrain(hero.at)) && gait != Gait::running;
    const bool fits = left_in_liquid || suits(play.level, pet.species(), hero.at);
    const bool firm =
        is_ground(play.level.terrain(pet.at)) || (is_liquid(play.level.terrain(pet.at)) && stays_aloft(hero));
    return !fits || !firm || play.level.has_boulder(pet.at) || (!pet.can_act() && play.dice.chance(5, 6)) ||
           pet.segments > 0 || shop_at(play.level, pet.at) != nullptr || play.you.held_by ||
           (pet.stuck_turns > 0 && gait == Gait::running) || hero.stuck_turns > 0 || play.you.punished;
}

/// The pet meets whatever the hero was standing on, and the hero is to blame.
void put_in_harms_way(Play& play, Body& pet) {
    const auto deaths = play.game.census.died[pet.form];
    const Point at = pet.at;
    meet_ground(play, pet);
    if (play.game.census.died[pet.form] != deaths) {
        if (!play.dice.chance(3, 4)) return;
        play.say("You are ashamed to have let that happen.");
        ++play.you.divine_anger;
        change_alignment_record(play, -15);
    } else if (!pet.exists() || pet.at != at || pet.stuck_turns > 0) {
        if (pet.exists()) provoke(play, pet);
        change_alignment_record(play, -3);
    }
}

bool swap_with_pet(Play& play, Body& pet, Gait gait) {
    Body& hero = play.hero();
    if (doorway_bars_step(play.level, hero.at, pet.at)) return false;
    if (play.rules.passing_a_pet_touches_it && petrifies(pet.form) && !hero.equipment[Slot::gloves] &&
        !hero.equipment[Slot::weapon]) {
        play.say("You bump into {your} with your bare hands.", pet);
        petrify(play, hero, {.by = &pet});
    }
    const bool stuck = cannot_make_way(play, pet, gait);
    if (stuck || play.dice.chance(1, 7)) {
        if (!stuck) put_to_flight(pet, play.detail.die(6));
        // A journey goes on when the pet was merely slow to move.
        if (!stuck && finds_own_way(play.you.activity.task)) return true;
        play.say("{Your} will not make way.", pet);
        interrupt(play);
        return true;
    }
    const bool resents = pet.stuck_turns > 0 && play.dice.chance(1, std::max(1, pet.tameness));
    play.level.swap_places(hero, pet);
    play.say(MessageKind::routine, "You swap places with {your}.", pet);
    if (resents) {
        pet.attitude = Attitude::hostile;
        pet.tameness = 0;
        unleash(play, pet);
    }
    put_in_harms_way(play, pet);
    meet_ground(play, hero);
    survey_square(play, gait != Gait::careful);
    return true;
}

bool stands_its_ground(Play& play, const Body& monster) {
    const Body& hero = play.hero();
    const bool has_office =
        monster.post != nowhere || monster.form == play.game.role().quest.leader ||
        is_any_of(monster.species().voice, Voice::shopkeeper, Voice::priest, Voice::guard, Voice::oracle);
    const auto is_tended = [&](Point at) {
        const Shop* shop = shop_at(play.level, at);
        return shop != nullptr && tender_of(play.level, *shop) != nullptr;
    };
    const bool immobile =
        monster.stuck_turns > 0 || !monster.can_act() || monster.species().speed == 0 || monster.segments > 0;
    return has_office || immobile || is_tended(hero.at) || is_tended(monster.at) ||
           play.level.trap_at(hero.at) != nullptr || !suits(play.level, monster.species(), hero.at);
}

bool can_take_place_of(Play& play, const Body& monster) {
    const Body& hero = play.hero();
    const Terrain terrain = play.level.terrain(monster.at);
    const bool firm = is_ground(terrain) || (is_liquid(terrain) && stays_aloft(hero));
    const bool wedged = is_tight_squeeze(play.level, hero.at, monster.at) &&
                        !(can_squeeze(play.level, hero) && can_squeeze(play.level, monster));
    return firm && !wedged && !play.level.has_boulder(monster.at) && play.game.hero_is_unheld();
}

bool swap_with_peaceful(Play& play, Body& monster, Gait gait) {
    Body& hero = play.hero();
    if (doorway_bars_step(play.level, hero.at, monster.at)) return false;
    if (stands_its_ground(play, monster) || !can_take_place_of(play, monster) || play.dice.chance(1, 7)) {
        play.say("{The} will not make way.", monster);
        interrupt(play);
        return true;
    }
    play.level.swap_places(hero, monster);
    play.say(MessageKind::routine, "You swap places with {the}.", monster);
    meet_ground(play, hero);
    survey_square(play, gait != Gait::careful);
    return true;
}

/// What hides above or below lets the hero by. Returns false if there is no room for it to move aside.
bool steps_under(Play& play, Body& lurker) {
    Body& hero = play.hero();
    const Point at = lurker.at;
    if (hero.stuck_turns > 0 || play.you.held_by || play.you.punished || !is_ground(play.level.terrain(at)) ||
        doorway_bars_step(play.level, hero.at, at))
        return false;
    unmask(play, lurker);
    interrupt(play);
    play.level.swap_places(hero, lurker);
    play.say("{A} was lying in wait here!", lurker);
    const bool drops =
        lurker.species().family == Family::piercer && lurker.hostile() && !wears_hard_helm(play.game, hero);
    if (drops && play.dice.chance(armor_class(play.game, hero) + 2, 20)) {
        play.say("It drops on you!");
        hurt(play, hero, softened(hero, play.dice.roll(4, 6)), {.by = &lurker});
    }
    meet_ground(play, lurker);
    meet_ground(play, hero);
    survey_square(play, false);
    return true;
}

bool stumble_on(Play& play, Body& monster) {
    const bool mimic = monster.is_disguised();
    if (!mimic && monster.is(Trait::hides) && steps_under(play, monster)) return true;
    unmask(play, monster);
    interrupt(play);
    play.say("Wait!  {} {1:a}!", mimic ? "That's" : "There's", monster);
    if (monster.species().does(Harm::stick) && !play.you.held_by && !play.hero().species().sticks())
        play.you.be_held_by(monster);
    return true;
}

}  // namespace

bool attack_monster(Play& play, Body& monster, Point at) {
    if (!insist_on(play, Need::light_load) || !dares_to_strike(play, monster)) return false;
    unmask(play, monster);
    if (!play.spots(monster)) play.level.memory.set_mark(at, true);
    if (bears_the_effort(play) && !dodges_hero(play, monster) && !trades_places(play, monster))
        hero_attacks(play, monster, at);
    return true;
}

bool walk_into(Play& play, Body& monster, Point at, Gait gait) {
    const bool submerged = monster.species().family == Family::sea_monster;
    if (monster.is(Mood::hidden) && !submerged && !can_sense(play.game, monster)) return stumble_on(play, monster);
    const bool spotted = play.spots(monster) || (at != monster.at && play.sees(at));
    const bool bloodthirsty = wields(play.level, play.hero(), Artifact::stormbringer) && gait == Gait::walking;
    const bool spared = monster.tame() && !bloodthirsty && (play.game.settings.spares_pets || gait != Gait::walking);
    if (spared && spotted && is_clear_headed(play)) return swap_with_pet(play, monster, gait);
    if (play.rules.peacefuls_make_way && monster.attitude == Attitude::peaceful && gait == Gait::walking &&
        !bloodthirsty && spotted && is_clear_headed(play))
        return swap_with_peaceful(play, monster, gait);
    interrupt(play);
    if (!spotted && !play.level.memory.is_marked(at) &&
        (danger_of(play.game, monster) == 0 || play.rules.warning_glows)) {
        play.say("Wait!  There's something there you can't see!");
        play.level.memory.set_mark(at, true);
        offend(play, monster);
        return true;
    }
    if (gait == Gait::running) return false;
    if (!bloodthirsty && is_paid_by_a_step(play, monster) && is_clear_headed(play)) return pay_shopkeeper(play);
    if (gait == Gait::careful) {
        play.say("You bump into {the}.", monster);
        return true;
    }
    if (bloodthirsty && !monster.hostile()) play.say("Your blade drags you on!");
    return (bloodthirsty || means_to_attack(play, monster)) && attack_monster(play, monster, at);
}

bool may_attack(Play& play, const Body& monster) {
    const auto is_active = [](const Attack& attack) {
        return !is_any_of(attack.strike, Strike::passive, Strike::explode_on_death);
    };
    return play.hallucinating() || std::ranges::any_of(monster.species().attacks, is_active);
}

}  // namespace naiad
