#include "rules/tools/ritual.hpp"
#include "rules/ground/flooding.hpp"
#include "rules/monsters/harassment.hpp"
#include "world/make/landscape.hpp"

namespace naiad {
namespace {

constexpr int turns_that_bell_sounds = 5;

/// Rings of fire, floor and water, with a way across in each of the four directions.
void reshape_square(Play& play, Point at, Point centre) {
    const int distance = steps_between(at, centre);
    const bool causeway = at.x == centre.x || at.y == centre.y;
    if (!inner_map.contains(at) || is_furniture(play.level.terrain(at))) return;
    if (play.level.has_boulder(at)) play.level.destroy(*play.level.pile(at).begin());
    play.level.remove_trap(at);
    play.level.set_terrain(at, Terrain::floor);
    play.level.set_lit(at, true);
    if (distance == 2 && !causeway) play.level.add_trap({.at = at, .kind = TrapKind::fire, .seen = true});
    if (distance == 3 && !causeway) flood(play, at, Terrain::moat, nullptr);
}

void open_sanctum(Play& play) {
    const Point centre = play.hero().at;
    play.note("ritual.invocation");
    play.say("The floor heaves, and the walls fall away around you!");
    around(centre, 4).for_each([&](Point at) { reshape_square(play, at, centre); });
    raise_walls(play.level);
    play.level.set_terrain(centre, Terrain::down_stairs);
    play.say("You are standing at the top of a stair that leads down.");
    play.game.saga.feats.add(Feat::invocation);
    vex_wizard(play);
}

}  // namespace

bool is_on_vibrating_square(Play& play) {
    const Trap* trap = play.level.trap_at(play.hero().at);
    return trap != nullptr && trap->kind == TrapKind::vibrating_square;
}

void attempt_invocation(Play& play, const Item& book) {
    const Item* candelabrum = play.pack().find(ItemKind::candelabrum_of_invocation);
    const int rung = play.game.saga.bell_rung_on_turn;
    if (book.cursed()) return play.say("The runes are scrambled by a curse.");
    if (candelabrum == nullptr || !candelabrum->is(ItemFlag::lit) || candelabrum->charges < candles_in_candelabrum)
        return play.say("The runes want the light of seven candles.");
    if (candelabrum->cursed()) return play.say("A curse on the candelabrum fouls its light.");
    if (rung == 0 || play.game.turn - rung >= turns_that_bell_sounds)
        return play.say("The words fall flat, with no bell sounding.");
    open_sanctum(play);
}

}  // namespace naiad
