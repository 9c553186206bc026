#include "rules/ground/drawbridge.hpp"
#include <algorithm>
#include "rules/body/damage.hpp"
#include "rules/body/resistance.hpp"
#include "rules/body/tethers.hpp"
#include "rules/ground/arrival.hpp"
#include "rules/ground/flooding.hpp"
#include "rules/ground/land_mine.hpp"
#include "rules/monsters/temper.hpp"
#include "world/make/item_maker.hpp"
#include "world/make/monster_maker.hpp"
#include "world/play/inventory.hpp"
#include "world/query/footing.hpp"

namespace naiad {
namespace {

/// `nowhere` if no square beside it passes the test.
Point side_where(const Level& level, Point at, auto&& test) {
    for (const Point side : four_sides) {
        if (test(level.terrain(at + side))) return at + side;
    }
    return nowhere;
}

/// What lies under a span is what lies beside it.
Terrain liquid_under(const Level& level, Point span) {
    const Point lava = side_where(level, span, [](Terrain beside) { return beside == Terrain::lava; });
    return lava == nowhere ? Terrain::moat : Terrain::lava;
}

/// The gate is already shut, so whoever survives is squeezed out beside it.
bool is_untouchable(const Body& body) { return phases(body) || body.species().is_ghostly(); }

/// In eighths.
int odds_of_dodging(const Body& body) {
    if (body.has(Property::levitation) || body.species().floats()) return 3;
    return body.has(Property::flying) && body.can_act() && body.stuck_turns == 0 ? 5 : 0;
}

bool jumps_clear(Play& play, const Body& body, int tenths) {
    if (!body.can_act() || body.has(Property::fumbling)) return false;
    return play.dice.chance(tenths - (body.has(Property::confusion) ? 2 : 0) - (body.has(Property::stunned) ? 3 : 0),
                            10);
}

void move_to(Play& play, Body& body, Point at) {
    if (body.is_hero()) pull_ball_to(play, at);
    arrive(play, body, at);
}

void move_aside(Play& play, Body& body) {
    if (const std::optional<Point> aside = free_square_near(play, Species::human, body.at)) move_to(play, body, *aside);
}

/// One whose life is saved is squeezed out beside it.
void crush(Play& play, Body& victim, std::string_view what) {
    play.tell_of(victim, "{The} {~are} crushed by the drawbridge!");
    kill(play, victim, {.what = what, .by = &play.hero(), .told = true, .leaves_no_corpse = true});
    if (victim.exists()) move_aside(play, victim);
}

void come_down_on(Play& play, Body& victim) {
    if (is_untouchable(victim)) return;
    if (!play.dice.chance(odds_of_dodging(victim), 8)) return crush(play, victim, "a falling drawbridge");
    play.tell_of(victim, "The drawbridge just misses {the}!");
    move_aside(play, victim);
}

void rise_under(Play& play, Body& victim) {
    if (is_untouchable(victim) || play.dice.chance(odds_of_dodging(victim), 8) || jumps_clear(play, victim, 4))
        meet_ground(play, victim);
    else crush(play, victim, "a closing drawbridge");
}

void close_on(Play& play, Body& victim, Point span) {
    if (is_untouchable(victim)) return;
    if (play.level.body_at(span) != nullptr || !jumps_clear(play, victim, 2))
        return crush(play, victim, "a closing drawbridge");
    play.tell_of(victim, "{The} {~jump} clear of the gate!");
    move_to(play, victim, span);
}

void scatter_chains(Play& play, const Drawbridge& bridge) {
    for (int left = play.detail.below(6); left > 0; --left)
        fling(play, make_plain_item(play, ItemKind::iron_chain), bridge.gate, 1);
}

}  // namespace

std::optional<Drawbridge> drawbridge_at(const Level& level, Point at) {
    const Terrain terrain = level.terrain(at);
    Drawbridge bridge{nowhere, nowhere};
    if (terrain == Terrain::raised_drawbridge)
        bridge = {at, side_where(level, at, [](Terrain beside) { return is_liquid(beside) || beside == Terrain::ice; }),
                  true};
    else if (terrain == Terrain::drawbridge) bridge = {side_where(level, at, is_any_door), at};
    else if (terrain == Terrain::doorway)
        bridge = {at, side_where(level, at, [](Terrain beside) { return beside == Terrain::drawbridge; })};
    // A boulder may have filled the moat.
    if (bridge.raised && bridge.span == nowhere) bridge.span = side_where(level, at, is_ground);
    return bridge.gate == nowhere || bridge.span == nowhere ? std::nullopt : std::optional(bridge);
}

std::optional<Drawbridge> drawbridge_near(const Level& level, Point at) {
    std::optional<Drawbridge> found;
    around(at, 2).for_each([&](Point square) {
        const std::optional<Drawbridge> bridge = drawbridge_at(level, square);
        if (bridge && std::min(steps_between(at, bridge->gate), steps_between(at, bridge->span)) <= 1) found = bridge;
    });
    return found;
}

void work_drawbridge(Play& play, const Drawbridge& bridge) {
    play.note(bridge.raised ? "drawbridge.lowered" : "drawbridge.raised");
    if (play.sees(bridge.gate) || play.sees(bridge.span))
        play.say("You see the drawbridge {}!", bridge.raised ? "coming down" : "going up");
    else play.hear("You hear chains rattling.");
    play.level.set_terrain(bridge.gate, bridge.raised ? Terrain::doorway : Terrain::raised_drawbridge);
    play.level.set_terrain(bridge.span, bridge.raised ? Terrain::drawbridge : liquid_under(play.level, bridge.span));
    std::erase_if(play.level.thaws, [&](const Thaw& ice) { return ice.at == bridge.span; });
    destroy_pile(play, bridge.span);
    if (bridge.raised) {
        play.game.saga.feats.add(Feat::drawbridge_passed);
        if (Body* victim = play.level.body_at(bridge.span)) come_down_on(play, *victim);
        return;
    }
    destroy_pile(play, bridge.gate);
    for (const Point at : {bridge.gate, bridge.span}) play.level.remove_trap(at);
    if (Body* victim = play.level.body_at(bridge.span)) rise_under(play, *victim);
    if (Body* victim = play.level.body_at(bridge.gate)) close_on(play, *victim, bridge.span);
    for (const Point at : {bridge.span, bridge.gate}) {
        for (Item* item : snapshot_of(play.level.pile(at))) land_item(play, *item, bridge.span);
    }
}

void wreck_drawbridge(Play& play, const Drawbridge& bridge) {
    play.note("drawbridge.wrecked");
    if (play.sees(bridge.gate) || play.sees(bridge.span))
        play.say("The drawbridge breaks up, and the {} takes its timbers!",
                 name_of(liquid_under(play.level, bridge.span)));
    else play.hear("You hear a tremendous splash.");
    make_noise(play, bridge.gate, 500);
    play.level.set_terrain(bridge.gate, Terrain::doorway);
    play.game.saga.feats.add(Feat::drawbridge_passed);
    if (Body* victim = play.level.body_at(bridge.gate); victim != nullptr && !is_untouchable(*victim))
        crush(play, *victim, "a collapsing drawbridge");
    if (!bridge.raised) {
        Body* victim = play.level.body_at(bridge.span);
        if (victim != nullptr && !is_untouchable(*victim) &&
            !play.dice.chance(std::max(2, odds_of_dodging(*victim)), 8))
            crush(play, *victim, "a collapsing drawbridge");
        flood(play, bridge.span, liquid_under(play.level, bridge.span), &play.hero());
    }
    scatter_chains(play, bridge);
}

}  // namespace naiad
