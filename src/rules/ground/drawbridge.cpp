#include "rules/ground/drawbridge.hpp"
#include <algorithm>
#include "rules/body/damage.hpp"
#include "rules/body/resistance.hpp"
#include "rules/body/tethers.hpp"
#include "rules/ground/arrival.hpp"
#include "rules/ground/flooding.hpp"
#include "rules/monsters/temper.hpp"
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

/// The gate is already shut, so whoever survives is squeezed out beside it.
void crush(Play& play, Point at, std::string_view what) {
    destroy_pile(play, at);
    Body* victim = play.level.body_at(at);
    if (victim == nullptr) return;
    const bool nimble =
        victim->can_act() && (victim->is(Trait::unsolid) || play.dice.chance(is_airborne(*victim) ? 8 : 4, 10));
    play.tell_of(*victim, "{The} {~are} {1} the drawbridge!", nimble ? "nearly caught by" : "crushed by");
    if (!nimble) kill(play, *victim, {.what = what, .by = &play.hero(), .told = true, .leaves_no_corpse = true});
    if (!victim->exists()) return;
    const std::optional<Point> aside = free_square_near(play, Species::human, at);
    if (!aside) return;
    if (victim->is_hero()) pull_ball_to(play, *aside);
    arrive(play, *victim, *aside);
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
    play.level.set_terrain(bridge.span, bridge.raised ? Terrain::drawbridge : Terrain::moat);
    std::erase_if(play.level.thaws, [&](const Thaw& ice) { return ice.at == bridge.span; });
    if (bridge.raised) return crush(play, bridge.span, "a falling drawbridge");
    for (const Point at : {bridge.gate, bridge.span}) {
        play.level.remove_trap(at);
        crush(play, at, "a closing drawbridge");
        for (Item* item : snapshot_of(play.level.pile(at))) land_item(play, *item, bridge.span);
    }
}

void wreck_drawbridge(Play& play, const Drawbridge& bridge) {
    play.note("drawbridge.wrecked");
    if (play.sees(bridge.gate) || play.sees(bridge.span)) play.say("The drawbridge collapses into the moat!");
    else play.hear("You hear a tremendous splash.");
    make_noise(play, bridge.gate, 500);
    play.level.set_terrain(bridge.gate, Terrain::doorway);
    if (!bridge.raised) flood(play, bridge.span, Terrain::moat, &play.hero());
}

}  // namespace naiad
