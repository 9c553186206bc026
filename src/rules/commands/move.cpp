// Single steps, and what they run into.
#include <algorithm>
#include "rules/body/afflictions.hpp"
#include "rules/body/restraint.hpp"
#include "rules/body/tethers.hpp"
#include "rules/body/vigour.hpp"
#include "rules/combat/melee.hpp"
#include "rules/commands/handlers.hpp"
#include "rules/ground/arrival.hpp"
#include "rules/ground/excavation.hpp"
#include "rules/ground/scuffing.hpp"
#include "rules/ground/traps.hpp"
#include "rules/monsters/temper.hpp"
#include "world/make/monster_maker.hpp"
#include "world/play/arguments.hpp"
#include "world/play/exercise.hpp"
#include "world/play/luck.hpp"
#include "world/query/footing.hpp"
#include "world/query/measures.hpp"
#include "world/query/places.hpp"

namespace naiad {
namespace {

bool is_marked(Play& play, Point at) { return play.level.memory[at].recalled.has(Recalled::unseen_monster); }
void set_mark(Play& play, Point at, bool marked) {
    if (is_marked(play, at) != marked) play.level.memory.change(at).recalled.set(Recalled::unseen_monster, marked);
}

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
    if (play.hero().stuck_turns == 0 && !play.you.held_by && !play.you.punished && play.level.body_at(from) == nullptr)
        arrive(play, play.hero(), from);
    return true;
}

bool attack(Play& play, Body& monster, Point at) {
    if (!insist_on(play, Need::light_load)) return false;
    unmask(play, monster);
    if (!play.spots(monster)) set_mark(play, at, true);
    if (!dodges_hero(play, monster)) hero_attacks(play, monster, at);
    return true;
}

bool is_in_tended_shop(const Level& level, Point at) {
    return std::ranges::any_of(level.shops, [&](const Shop& shop) {
        const Body* keeper = level.bodies.find(shop.keeper);
        return keeper != nullptr && is_inside(shop, at) && is_inside(shop, keeper->at);
    });
}

bool swap_with_pet(Play& play, Body& pet, Gait gait) {
    Body& hero = play.hero();
    if (doorway_bars_step(play.level, hero.at, pet.at)) return false;
    if (play.rules.passing_a_pet_touches_it && petrifies(pet.form) && !hero.equipment[Slot::gloves] &&
        !hero.equipment[Slot::weapon]) {
        play.say("You bump into {your} with your bare hands.", pet);
        petrify(play, hero, {.by = &pet});
    }
    const bool stuck = !suits(play.level, pet.species(), hero.at) || !is_ground(play.level.terrain(pet.at)) ||
                       play.level.has_boulder(pet.at) || (!pet.can_act() && play.dice.chance(5, 6)) ||
                       pet.segments > 0 || is_in_tended_shop(play.level, pet.at) || play.you.held_by ||
                       pet.stuck_turns > 0 || hero.stuck_turns > 0 || play.you.punished;
    if (stuck || play.dice.chance(1, 7)) {
        if (!stuck) put_to_flight(pet, play.detail.die(6));
        // A journey goes on when the pet was merely slow to move.
        if (!stuck && is_any_of(play.you.activity.task, Task::travel, Task::explore, Task::seek_hidden_way))
            return true;
        play.say("{Your} will not make way.", pet);
        interrupt(play);
        return true;
    }
    play.level.swap_places(hero, pet);
    play.say(MessageKind::routine, "You swap places with {your}.", pet);
    meet_ground(play, hero);
    survey_square(play, gait != Gait::careful);
    return true;
}

bool stumble_on(Play& play, Body& monster) {
    const bool mimic = monster.is_disguised();
    unmask(play, monster);
    interrupt(play);
    play.say("Wait!  {} {1:a}!", mimic ? "That's" : "There's", monster);
    if (monster.species().does(Harm::stick) && !play.you.held_by && !play.hero().species().sticks())
        play.you.be_held_by(monster);
    return true;
}

bool meet_monster(Play& play, Body& monster, Point at, Gait gait) {
    const bool submerged = monster.species().family == Family::sea_monster;
    if (monster.is(Mood::hidden) && !submerged && !can_sense(play.game, monster)) return stumble_on(play, monster);
    const bool spotted = play.spots(monster) || (at != monster.at && play.sees(at));
    const bool bloodthirsty = wields(play.level, play.hero(), Artifact::stormbringer) && gait == Gait::walking;
    const bool spared = monster.tame() && !bloodthirsty && (play.game.settings.spares_pets || gait != Gait::walking);
    if (spared && spotted && is_clear_headed(play)) return swap_with_pet(play, monster, gait);
    interrupt(play);
    if (!spotted && !is_marked(play, at) && (danger_of(play.game, monster) == 0 || play.rules.warning_glows)) {
        play.say("Wait!  There's something there you can't see!");
        set_mark(play, at, true);
        offend(play, monster);
        return true;
    }
    if (gait == Gait::running) return false;
    if (gait == Gait::careful) {
        play.say("You bump into {the}.", monster);
        return true;
    }
    if (bloodthirsty && !monster.hostile()) play.say("Your blade drags you on!");
    return (bloodthirsty || means_to_attack(play, monster)) && attack(play, monster, at);
}

/// With next to nothing in the pack, nobody need be walled in by a boulder.
bool squeezes_past_boulder(Play& play) {
    constexpr int lightest_load = 150;
    if (carried_weight(play.level, play.hero()) * play.game.catalogue().weight_unit > lightest_load ||
        play.steed() != nullptr)
        return false;
    if (play.level.branch == Branch::sokoban && !play.confirm("Squeeze past it?", Topic::risk)) return false;
    play.say("But there is a gap, and you worm through it.");
    cheat_at_sokoban(play);
    return true;
}

/// Returns whether the way is now clear.
bool push_boulder(Play& play, Point at, Point offset) {
    const Point beyond = at + offset;
    const bool blocked = blocks_way(play.level.terrain(beyond)) || play.level.has_boulder(beyond) ||
                         play.level.body_at(beyond) != nullptr || doorway_bars_step(play.level, at, beyond);
    const bool in_puzzle = play.level.branch == Branch::sokoban;
    if (blocked || play.hero().has(Property::levitation) || (in_puzzle && diagonal(at, beyond))) {
        if (play.level.body_at(beyond) != nullptr && !play.spots(*play.level.body_at(beyond)))
            play.hear("You hear a monster behind the boulder.");
        play.say("You try to move the boulder, but in vain.");
        return squeezes_past_boulder(play);
    }
    play.say("With great effort you move the boulder.");
    exercise(play, Attribute::strength);
    land_item(play, *play.level.pile(at).begin(), beyond);
    return !play.level.has_boulder(at);
}

bool can_pass(Play& play, Point to) {
    const Body& hero = play.hero();
    if ((hero.is(Trait::phases) && !play.level.is_impassable(to)) ||
        (hero.is(Trait::amorphous) && play.level.terrain(to) == Terrain::closed_door))
        return true;
    if (blocks_way(play.level.terrain(to)) || doorway_bars_step(play.level, hero.at, to)) return false;
    if (!is_tight_squeeze(play.level, hero.at, to) || can_squeeze(play.level, hero)) return true;
    play.say("{}",
             play.level.branch == Branch::sokoban ? "The gap is too narrow." : "Your load wedges you in the gap.");
    return false;
}

void mention_obstacle(Play& play, Point to) {
    const Ground ground = ground_of(play.level, to);
    if (!blocks_way(play.level.terrain(to))) {
        if (doorway_bars_step(play.level, play.hero().at, to)) play.say("You cannot pass a door diagonally.");
    } else if (ground == Ground::stone) {
        play.say("It's solid stone.");
    } else if (ground == Ground::iron_bars) {
        play.say("Iron bars are in the way.");
    } else {
        play.say("It's {a}.",
                 ground >= Ground::vertical_wall && ground <= Ground::tee_right_wall ? "wall" : info(ground).name);
    }
}

/// Asks before a step into what the hero knows to be trouble.
bool accepts_risk(Play& play, Point to, Gait gait) {
    const Body& hero = play.hero();
    const Ground known = play.level.memory[to].ground;
    const bool breathes = hero.is(Trait::swims) || hero.has(Property::magical_breathing);
    const bool sinks = known == Ground::lava ||
                       (known == Ground::water && !hero.has(Property::water_walking) && !hero.is(Trait::swims));
    const bool dunking =
        play.level.site == Site::water ? known == Ground::water && !breathes : sinks && !is_airborne(hero);
    if (const Trap* trap = play.level.trap_at(to);
        trap != nullptr && trap->seen && gait == Gait::running && trap->kind != TrapKind::vibrating_square)
        return false;
    const bool crashing = known == Ground::sink && hero.has(Property::levitation);
    if (!dunking && !crashing) return true;
    if (gait == Gait::running) return false;
    if (gait == Gait::careful || !play.game.settings.extra_warnings) return true;
    if (!dunking) return play.confirm(QuestionId::float_over_sink, "Really float over the sink?");
    return play.confirm(QuestionId::enter_liquid, play.words("Really step into the {}?", info(known).name));
}

void take_step_to(Play& play, Point to) {
    Body& hero = play.hero();
    const Point from = hero.at;
    play.you.moved_this_turn = true;
    play.you.stepped_from = from;
    if (hero.is(Mood::hidden)) unmask(play, hero);
    if (!play.level.engravings.empty() && !is_airborne(hero)) scuff(play, from, play.detail.die(5));
    play.level.move(hero, to);
    if (play.you.punished && drag_ball(play, from)) hero.movement -= normal_speed;
    tug_leashes(play, from);
    meet_ground(play, hero);
    if (play.game.polymorphed() && !hero.is(Trait::hides) && can_hide_here(play.level, hero))
        hero.moods.add(Mood::hidden);
}

/// Returns whether the hero has gone from one pit into another that is joined to it.
bool walks_along_pit(Play& play, Point to) {
    Body& hero = play.hero();
    const int depth = hero.stuck_turns;
    if (depth == 0 || play.you.punished) return false;
    const Trap* here = play.level.trap_at(hero.at);
    const Trap* there = play.level.trap_at(to);
    if (here == nullptr || there == nullptr || !here->joined || !there->joined) return false;
    play.level.move(hero, to);
    play.level.set_stuck(hero, depth);
    survey_square(play, true);
    return true;
}

bool tumbles_in_air(Play& play) {
    if (play.level.site != Site::air || is_airborne(play.hero()) || !play.dice.chance(3, 4)) return false;
    play.say("You tumble in place, with nothing to push against.");
    interrupt(play);
    return true;
}

/// Returns whether a steed, a hold, a trap or the air has taken up the move.
bool spends_move_in_place(Play& play, Point to) {
    Body& hero = play.hero();
    if (play.steed() != nullptr && !play.steed()->can_act()) {
        play.say("{Your} will not move.", *play.steed());
        interrupt(play);
        return true;
    }
    if ((play.you.held_by && !break_hold(play)) || walks_along_pit(play, to)) return true;
    if (hero.stuck_turns == 0 && hero.species().speed > 0) return tumbles_in_air(play);
    if (hero.stuck_turns > 0) struggle(play, hero, diagonal(hero.at, to));
    else play.say("You are rooted to the spot.");
    interrupt(play);
    return true;
}

}  // namespace

bool step_hero(Play& play, Point offset, Gait gait) {
    Body& hero = play.hero();
    if (play.you.burden == Burden::overloaded) {
        play.say("Your knees buckle under the weight.");
        return true;
    }
    if (Body* engulfer = play.engulfer()) return attack(play, *engulfer, engulfer->at);
    const Point intended = hero.at + offset;
    const Point to = hero.at + stray(play, offset);
    if (!on_map(to)) return false;
    if (Body* monster = play.level.body_at(to)) return meet_monster(play, *monster, to, gait);
    if (spends_move_in_place(play, to)) return true;
    set_mark(play, to, false);
    if (play.blind()) play.remember(to);

    if (play.level.terrain(to) == Terrain::closed_door && gait == Gait::walking && to == intended &&
        !can_pass(play, to))
        return play.game.settings.opens_doors ? open_door(play, to) : play.refuse("That door is closed.");
    if (!can_pass(play, to)) {
        if (play.game.settings.mentions_walls && gait != Gait::running) mention_obstacle(play, to);
        return false;
    }
    if (to == intended && !accepts_risk(play, to, gait)) return false;
    if (play.level.has_boulder(to) && !hero.is(Trait::throws_boulders) &&
        (gait == Gait::running || !push_boulder(play, to, to - hero.at)))
        return false;

    if (play.you.punished && is_held_by_ball(play, to)) {
        interrupt(play);
        return true;
    }
    take_step_to(play, to);
    survey_square(play, gait != Gait::careful);
    return true;
}

bool do_move(Play& play, const Command& command) {
    const std::optional<Direction> direction = choose_direction(play, command);
    if (!direction) return false;
    if (*direction == Direction::up) return do_go_up(play, command);
    if (*direction == Direction::down) return do_go_down(play, command);
    if (*direction == Direction::self) return true;
    if (const Item* pick = play.in_slot(Slot::weapon);
        play.game.settings.autodig && has_means(play, Need::room) && pick != nullptr && is_pick(pick->kind) &&
        is_rock(play.level.terrain(play.hero().at + offset_of(*direction))) &&
        play.level.body_at(play.hero().at + offset_of(*direction)) == nullptr)
        return begin_digging(play, *pick, *direction);
    if (command.count > 1) {
        play.you.activity = {
            .task = Task::walk, .moves_left = std::min(command.count, map_width) - 1, .target = offset_of(*direction)};
    }
    return step_hero(play, offset_of(*direction), command.verb == Verb::step ? Gait::careful : Gait::walking);
}

bool do_fight(Play& play, const Command& command) {
    const std::optional<Point> offset = choose_offset(play, command);
    if (!offset) return false;
    const Point at = play.hero().at + *offset;
    if (Body* monster = play.you.engulfed() ? play.level.bodies.find(play.you.held_by) : play.level.body_at(at))
        return attack(play, *monster, play.you.engulfed() ? monster->at : at);
    if (on_map(at)) set_mark(play, at, false);
    play.say("You {}.",
             blocks_way(play.level.terrain(at)) ? "strike something solid, and harm nothing" : "attack thin air");
    return true;
}

bool break_hold(Play& play) {
    if (!insist_on(play, Need::room)) return false;
    const Body* holder = play.level.bodies.find(play.you.held_by);
    if (holder != nullptr && holds_monster(play.game)) {
        play.say("You let go of {the}.", *holder);
    } else if (holder != nullptr && adjacent(holder->at, play.hero().at)) {
        if (!play.dice.chance(holder->can_act() ? 3 : 4, 40)) {
            play.say("You cannot escape from {the}!", *holder);
            return false;
        }
        play.say("You pull free from {the}.", *holder);
    }
    play.you.held_by = {};
    return true;
}

}  // namespace naiad
