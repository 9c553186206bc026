#include "rules/commands/move.hpp"

#include <algorithm>
#include "rules/body/afflictions.hpp"
#include "rules/body/restraint.hpp"
#include "rules/body/tethers.hpp"
#include "rules/body/vigour.hpp"
#include "rules/combat/melee.hpp"
#include "rules/commands/doors.hpp"
#include "rules/commands/encounters.hpp"
#include "rules/commands/floor.hpp"
#include "rules/commands/handlers.hpp"
#include "rules/commands/obstacles.hpp"
#include "rules/commands/wary_steps.hpp"
#include "rules/ground/arrival.hpp"
#include "rules/ground/excavation.hpp"
#include "rules/ground/pits.hpp"
#include "rules/ground/scuffing.hpp"
#include "rules/ground/snares.hpp"
#include "rules/ground/traps.hpp"
#include "rules/monsters/temper.hpp"
#include "rules/shops/shop.hpp"
#include "world/make/monster_maker.hpp"
#include "world/play/arguments.hpp"
#include "world/play/blunders.hpp"
#include "world/play/exercise.hpp"
#include "world/play/luck.hpp"
#include "world/query/footing.hpp"
#include "world/query/measures.hpp"
#include "world/query/places.hpp"

namespace naiad {
namespace {

/// Asks before a step into what the hero knows to be trouble.
bool accepts_risk(Play& play, Point to, Gait gait) {
    const Body& hero = play.hero();
    const Ground known = play.level.memory[to].ground;
    const bool breathes = hero.is(Trait::swims) || hero.has(Property::magical_breathing);
    const bool dry =
        !hero.has(Property::water_walking) && !hero.is(Trait::swims) && !play.you.knacks.has(Knack::submerged);
    const bool sinks = (known == Ground::lava && !hero.species().likes_lava()) || (known == Ground::water && dry);
    const bool dunking =
        play.level.site == Site::water ? known == Ground::water && !breathes : sinks && !is_airborne(hero);
    if (const Trap* trap = play.level.trap_at(to);
        trap != nullptr && trap->seen && gait == Gait::running && trap->kind != TrapKind::vibrating_square)
        return false;
    const bool crashing = known == Ground::sink && hero.has(Property::levitation);
    if (!dunking && !crashing)
        return gait != Gait::walking || !play.game.settings.asks_at_hazards || accepts_hazard(play, to);
    if (gait == Gait::running) return false;
    if (dunking && gait == Gait::walking && play.game.settings.safe_step)
        return play.refuse("You stop short of the {}.  To go in, press m first.", info(known).name);
    if (gait == Gait::careful || !play.game.settings.extra_warnings) return true;
    if (!dunking) return play.confirm(QuestionId::float_over_sink, "Really float over the sink?");
    return play.confirm(QuestionId::enter_liquid, play.words("Really step into the {}?", info(known).name));
}

/// Returns whether the load has kept the hero from walking.
bool buckles(Play& play) {
    const Body& hero = play.hero();
    const bool spent = hero.hit_points < std::min(hero.max_hit_points, play.game.polymorphed() ? 5 : 10);
    if (play.you.burden != Burden::overloaded && (!spent || play.level.site == Site::air)) return false;
    play.say("{}", spent ? "You are too badly hurt to walk with such a load." : "Your knees buckle under the weight.");
    interrupt(play);
    return true;
}

/// Where a step really goes, for one who reels or is under water. Nobody reels into rock.
Point veer(Play& play, Point offset) {
    const Body& hero = play.hero();
    if (goes_astray(play)) {
        SmallList<Point, 8> open;
        for (const Point way : compass_points) {
            if (!is_rock(play.level.terrain(hero.at + way)) || phases(hero)) open.push_back(way);
        }
        return open.empty() ? offset : play.dice.pick(open);
    }
    if (!play.you.knacks.has(Knack::submerged) || diagonal({}, offset) ||
        !play.dice.chance(1, hero.is(Trait::swims) ? 12 : 3))
        return offset;
    play.say("A current carries you aside.");
    const int side = play.dice.chance(1, 2) ? 1 : -1;
    return offset + Point{side * offset.y, side * offset.x};
}

bool swing_at_nothing(Play& play, Point at) {
    if (on_map(at)) play.level.memory.set_mark(at, false);
    play.say("You {}.",
             blocks_way(play.level.terrain(at)) ? "strike something solid, and harm nothing" : "attack thin air");
    return true;
}

/// Returns whether it took a move, as opening a door does.
bool bump(Play& play, Point to, Gait gait) {
    const bool deft = !play.hero().properties().has_any({Property::confusion, Property::stunned, Property::fumbling});
    if (play.level.terrain(to) == Terrain::closed_door && gait == Gait::walking)
        return deft && play.game.settings.opens_doors ? open_or_unlock(play, to) : play.refuse("That door is closed.");
    if (play.game.settings.mentions_walls) mention_obstacle(play, to);
    return false;
}

bool is_weighed_down(Play& play, Point to) {
    if (play.you.punished && is_held_by_ball(play, to)) return true;
    const Burden most = play.hero().is(Trait::swims) ? Burden::stressed : Burden::burdened;
    if (!play.you.knacks.has(Knack::submerged) || is_water(play.level.terrain(to)) || play.you.burden <= most ||
        play.level.site == Site::water)
        return false;
    play.say("Your load keeps you from climbing out of the water.");
    return true;
}

void steer_bubble(Play& play, Point from, Point to) {
    if (!play.detail.chance(play.rules.step_steers_bubble)) return;
    const auto bubble =
        std::ranges::find_if(play.level.bubbles, [from](const Bubble& one) { return one.covers(from); });
    if (bubble != play.level.bubbles.end()) bubble->heading = to - from;
}

void take_step_to(Play& play, Point to, bool with_care) {
    Body& hero = play.hero();
    const Point from = hero.at;
    play.you.moved_this_turn = true;
    play.you.stepped_from = from;
    if (hero.is(Mood::hidden)) unmask(play, hero);
    if (!play.level.engravings.empty() && !is_airborne(hero)) scuff(play, from, play.detail.die(5));
    play.level.move(hero, to);
    if (play.you.punished && drag_ball(play, from)) hero.movement -= normal_speed;
    tug_leashes(play, from);
    if (play.level.site == Site::water) steer_bubble(play, from, to);
    if (!with_care || play.you.knacks.has(Knack::submerged) || !climbs_into_pit(play)) meet_ground(play, hero);
    if (play.game.polymorphed() && !hero.is(Trait::hides) && can_hide_here(play.level, hero))
        hero.moods.add(Mood::hidden);
}

bool tumbles_in_air(Play& play) {
    if (play.level.site != Site::air || is_airborne(play.hero()) || !play.dice.chance(3, 4)) return false;
    play.say("You tumble in place, with nothing to push against.");
    interrupt(play);
    return true;
}

/// Returns whether the hero is free to move.
bool break_hold(Play& play) {
    if (!insist_on(play, Need::room)) return false;
    const Body* holder = play.level.bodies.find(play.you.held_by);
    if (holder != nullptr && holds_monster(play.game)) {
        play.say("You let go of {the}.", *holder);
    } else if (holder != nullptr && adjacent(holder->at, play.hero().at)) {
        if (!holder->tame() && !play.dice.chance(holder->can_act() ? 3 : 15, 40)) {
            play.say("You cannot escape from {the}!", *holder);
            return false;
        }
        play.say("You pull free from {the}.", *holder);
    }
    play.you.held_by = {};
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
    if (play.you.held_by && !break_hold(play)) return true;
    if (hero.stuck_turns > 0 && crosses_to_next_pit(play, to)) {
        survey_square(play, true);
        return true;
    }
    if (hero.stuck_turns == 0 && hero.species().speed > 0) return tumbles_in_air(play);
    if (hero.stuck_turns == 0) play.say("You are rooted to the spot.");
    else if (play.level.terrain(hero.at) == Terrain::lava && !is_ground(play.level.terrain(to)))
        play.say("There is nothing that way to pull yourself out by.");
    else struggle(play, hero, diagonal(hero.at, to));
    interrupt(play);
    return true;
}

bool passes_boulder(Play& play, Point to, Gait gait, bool with_care) {
    if (gait == Gait::running) return false;
    return with_care ? squeeze_past_boulder(play, to) : get_past_boulder(play, to);
}

}  // namespace

bool step_hero(Play& play, Point offset, Gait gait) {
    Body& hero = play.hero();
    if (play.you.burden >= Burden::stressed && buckles(play)) return true;
    if (Body* engulfer = play.engulfer()) return attack_monster(play, *engulfer, engulfer->at);
    if (gait != Gait::careful && !dares_to_reel(play)) return false;
    const Point intended = hero.at + offset;
    const Point to = hero.at + veer(play, offset);
    if (!on_map(to)) return false;
    if (Body* monster = play.level.body_at(to)) return walk_into(play, *monster, to, gait);
    if (play.level.memory.is_marked(to) && gait == Gait::walking) return swing_at_nothing(play, to);
    if (spends_move_in_place(play, to)) return true;
    // Before a blind hero feels the square, which would tell what lies there.
    if (to == intended && !dares_to_enter(play, to)) return false;
    play.level.memory.set_mark(to, false);
    if (play.blind()) play.feel(to);
    if (gait != Gait::running && play.game.polymorphed() && gnaws_at(play, to)) return true;
    if (!can_pass(play, to)) return bump(play, to, gait);
    if (!play.level.shops.empty() && is_stopped_by_keeper(play, to)) return false;
    if (to == intended && !accepts_risk(play, to, gait)) return false;
    const bool with_care = gait == Gait::careful && play.game.settings.careful_steps;
    if (play.level.has_boulder(to) && !passes_boulder(play, to, gait, with_care)) return false;
    if (is_weighed_down(play, to)) {
        interrupt(play);
        return true;
    }
    take_step_to(play, to, with_care);
    survey_square(play, gait != Gait::careful);
    return true;
}

bool do_move(Play& play, const Command& command) {
    const std::optional<Direction> direction = choose_direction(play, command);
    if (!direction) return false;
    if (*direction == Direction::up) return do_go_up(play, command);
    if (*direction == Direction::down) return do_go_down(play, command);
    if (*direction == Direction::self) return true;
    if (const Item* pick = play.in_use(Slot::weapon);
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
        return attack_monster(play, *monster, play.you.engulfed() ? monster->at : at);
    const Item* pick = play.in_use(Slot::weapon);
    const auto is_stone = [](const Item& item) { return is_any_of(item.kind, ItemKind::boulder, ItemKind::statue); };
    if (pick != nullptr && is_pick(pick->kind) && on_map(at) &&
        (is_rock(play.level.terrain(at)) || play.level.pile(at).find(is_stone) != nullptr))
        return begin_digging(play, *pick, direction_of(*offset));
    return slash_web(play, at) || swing_at_nothing(play, at);
}

}  // namespace naiad
