#include "rules/body/leaps.hpp"
#include "rules/body/damage.hpp"
#include "rules/body/tethers.hpp"
#include "rules/body/vigour.hpp"
#include "rules/food/hunger.hpp"
#include "rules/ground/arrival.hpp"
#include "rules/ground/traps.hpp"
#include "rules/monsters/temper.hpp"
#include "world/play/arguments.hpp"
#include "world/play/luck.hpp"
#include "world/query/footing.hpp"
#include "world/query/sight.hpp"

namespace naiad {

namespace {

void leap_free(Play& play) {
    Body& hero = play.hero();
    const Trap* trap = play.level.trap_at(hero.at);
    if (trap == nullptr) return play.say("You strain upwards, and stay stuck.");
    const TrapKind kind = trap->kind;
    play.say("You {} the {1}!", is_pit(kind) ? "spring out of" : "tear yourself from", info(kind).name);
    play.level.set_stuck(hero, 0);
    if (kind == TrapKind::web) play.level.remove_trap(hero.at);
    if (kind != TrapKind::bear) return;
    wound_legs(play, play.detail.between(500, 1499));
    bruise(play, play.dice.die(10), "jumping out of a bear trap");
}

/// Square by square, since a monster may be in the way, and some traps reach up.
void leap_to(Play& play, Point goal) {
    Body& hero = play.hero();
    const Point from = hero.at;
    const int steps = steps_between(from, goal);
    for (int step = 1; step <= steps && !play.game.journey; ++step) {
        const Point at = from + Point{(goal.x - from.x) * step / steps, (goal.y - from.y) * step / steps};
        if (Body* monster = play.level.body_at(at)) {
            play.say("You bump into {the}.", *monster);
            provoke(play, *monster);
            break;
        }
        if (blocks_way(play.level.terrain(at)) || play.level.has_boulder(at)) continue;
        pull_ball_to(play, at);
        play.level.move(hero, at);
        const Trap* trap = play.level.trap_at(at);
        if (at != goal && trap != nullptr && is_any_of(trap->kind, TrapKind::fire, TrapKind::magic_portal))
            spring_trap(play, hero);
    }
    if (hero.at != from && !play.game.journey) meet_ground(play, hero);
}

}  // namespace

bool jump(Play& play, int squared_reach) {
    Body& hero = play.hero();
    if (hero.has(Property::levitation)) return play.refuse("You have nothing to push off from.");
    if (play.you.held_by) return play.refuse("You are held fast.");
    const std::optional<Point> to = choose_square(play, "Where do you want to jump?");
    if (!to || *to == hero.at) return false;
    const int distance = squared_distance(hero.at, *to);
    if (squared_reach == 0 ? distance != 5 : distance > squared_reach)
        return play.refuse("{}", squared_reach == 0 ? "A knight does not move so." : "Too far!");
    if (!play.sees(*to)) return play.refuse("You dare not jump blind.");
    if (blocks_way(play.level.terrain(*to)) || play.level.has_boulder(*to) || !clear_line(play.level, hero.at, *to)) {
        return play.refuse("There is an obstacle in the way.");
    }
    if (hero.stuck_turns > 0) leap_free(play);
    if (hero.stuck_turns > 0) return true;
    cheat_at_sokoban(play);
    change_nutrition(play, -play.detail.die(25));
    leap_to(play, *to);
    return true;
}

void throw_back(Play& play, Body& body, Point step, int distance) {
    const bool is_held = body.is_hero() ? play.you.held_by || play.you.punished : play.you.held_by == body.id;
    if (is_held || body.stuck_turns > 0 || body.segments > 0) return;
    Point to = body.at;
    for (; distance > 0; --distance) {
        const Point next = to + step;
        if (blocks_way(play.level.terrain(next)) || play.level.has_boulder(next) ||
            play.level.body_at(next) != nullptr || doorway_bars_step(play.level, to, next))
            break;
        to = next;
    }
    if (to == body.at) return;
    if (body.is_hero()) play.you.knacks.add(Knack::has_landed);
    arrive(play, body, to);
}

void recoil(Play& play, Point step, int distance) {
    Body& hero = play.hero();
    if (play.you.held_by || hero.stuck_turns > 0 || play.you.punished) return;
    play.say("You float in the opposite direction.");
    cheat_at_sokoban(play);
    for (; distance > 0 && is_weightless(play) && !play.game.journey; --distance) {
        const Point to = hero.at + step;
        if (Body* monster = play.level.body_at(to)) {
            play.say("You bump into {the}.", *monster);
            return provoke(play, *monster);
        }
        if (blocks_way(play.level.terrain(to)) || play.level.has_boulder(to))
            return bruise(play, play.dice.die(2 + distance), "bumping into a wall");
        arrive(play, hero, to);
    }
}

}  // namespace naiad
