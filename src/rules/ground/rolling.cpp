#include "rules/ground/rolling.hpp"

#include "rules/body/damage.hpp"
#include "rules/ground/arrival.hpp"
#include "rules/ground/land_mine.hpp"
#include "rules/magic/teleport.hpp"
#include "rules/monsters/strays.hpp"
#include "world/play/inventory.hpp"
#include "world/query/measures.hpp"
#include "world/query/sight.hpp"
#include "world/query/ways.hpp"

namespace naiad {
namespace {

/// The end of the track that has a boulder. A trap that was laid without one takes the nearest in line.
std::optional<Point> poised_at(const Level& level, const Trap& trap) {
    const auto is_loaded = [&](Point at) { return on_map(at) && level.has_boulder(at); };
    if (trap.run != Point{}) {
        for (const Point end : {trap.at + trap.run, trap.at - trap.run}) {
            if (is_loaded(end)) return end;
        }
        return std::nullopt;
    }
    for (int distance = 2; distance <= 8; ++distance) {
        for (const Point offset : compass_points) {
            const Point at = trap.at + Point{offset.x * distance, offset.y * distance};
            if (is_loaded(at) && clear_line(level, at, trap.at)) return at;
        }
    }
    return std::nullopt;
}

/// Returns whether the boulder has been caught.
bool run_over(Play& play, Item& boulder, Body& victim) {
    if (!victim.is_hero() && victim.is(Trait::throws_boulders) && play.dice.chance(2, 3)) {
        play.tell_of(victim, "{The} catches the boulder.");
        give(play, victim, boulder);
        return true;
    }
    if (!play.dice.chance(armor_class(play.game, victim) + 8, 20)) return false;
    play.tell_of(victim, "{The} {~are} hit by the boulder!");
    hurt(play, victim, softened(victim, play.dice.die(20)), {.what = "a rolling boulder"});
    return false;
}

void roll_along(Play& play, Point at, Point step, int distance) {
    Item& boulder = *play.level.pile(at).begin();
    const Spectacle roll(play, {.item = &boulder});
    for (; distance > 0; --distance) {
        const Point to = at + step;
        if (play.level.terrain(to) == Terrain::closed_door) {
            play.show(to, "The boulder smashes through a door!");
            play.level.set_terrain(to, Terrain::doorway);
            play.level.set_flag(to, TileFlag::broken);
        }
        if (blocks_way(play.level.terrain(to))) return;
        if (play.level.has_boulder(to)) {
            play.show(to, "One boulder knocks into another.");
            return roll_along(play, to, step, distance - 1);
        }
        at = to;
        play.level.put_on_floor(boulder, at);
        roll.reach(at, step);
        Body* victim = play.level.body_at(at);
        if ((victim != nullptr && run_over(play, boulder, *victim)) || !boulder.exists() ||
            takes_boulder(play, boulder, at, {7, 10}))
            return;
    }
}

/// Returns whether it has gone.
bool teleports_boulder(Play& play, Item& boulder, Trap& trap) {
    const Address to =
        trap.kind == TrapKind::level_teleporter ? level_at_depth(play.game, random_depth(play)) : play.level.address();
    if (trap.kind == TrapKind::level_teleporter && to == play.level.address()) return false;
    const bool watched = play.sees(boulder.at) || adjacent(boulder.at, play.hero().at);
    if (watched) play.say("The boulder vanishes!");
    trap.seen = trap.seen || watched;
    if (to == play.level.address()) teleport_item(play, boulder);
    else send_away(play, boulder, to);
    return true;
}

}  // namespace

void release_boulder(Play& play, Body& body) {
    Trap& trap = *play.level.trap_at(body.at);
    const std::optional<Point> from = poised_at(play.level, trap);
    if (!from) {
        play.tell_of(body, "Something clicks under {the}, but no boulder comes.");
        if (!play.rules.boulder_traps_stay) play.level.remove_trap(body.at);
        return;
    }
    trap.run = *from - trap.at;
    if (play.spots(body)) play.say("Click!  A boulder rolls towards {the}!", body);
    else play.hear("You hear something heavy rolling.");
    roll_along(play, *from, step_towards(*from, body.at), 2 * steps_between(*from, body.at));
}

bool takes_boulder(Play& play, Item& boulder, Point at, Chance of_mine) {
    Trap* trap = play.level.trap_at(at);
    if (is_liquid(play.level.terrain(at)) || (trap != nullptr && is_gap(trap->kind))) {
        land_item(play, boulder, at);
        return true;
    }
    if (trap == nullptr) return false;
    if (is_any_of(trap->kind, TrapKind::teleportation, TrapKind::level_teleporter))
        return teleports_boulder(play, boulder, *trap);
    if (trap->kind != TrapKind::land_mine || !play.dice.chance(of_mine)) return false;
    if (play.sees(boulder.at)) play.say("KAABLAMM!!!  The boulder sets off a land mine!");
    else play.hear("You hear an explosion in the distance.");
    play.level.put_on_floor(boulder, at);
    explode_mine(play, at);
    return true;
}

void maybe_set_rolling(Play& play, Point at, Point step) {
    Trap* trap = play.level.trap_at(at);
    if (!play.rules.boulder_traps_stay || trap == nullptr || trap->kind != TrapKind::rolling_boulder ||
        !play.level.has_boulder(at))
        return;
    trap->seen = true;
    play.say("Click!  The boulder rolls away from you!");
    roll_along(play, at, step, map_width);
}

}  // namespace naiad
