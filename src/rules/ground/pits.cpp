#include "rules/ground/pits.hpp"

#include "rules/body/afflictions.hpp"
#include "rules/body/damage.hpp"
#include "rules/body/resistance.hpp"
#include "rules/body/tethers.hpp"
#include "rules/ground/arrival.hpp"
#include "rules/monsters/riding.hpp"
#include "rules/monsters/strays.hpp"
#include "world/play/exercise.hpp"
#include "world/query/belongings.hpp"
#include "world/query/footing.hpp"
#include "world/query/measures.hpp"
#include "world/query/ways.hpp"

namespace naiad {
namespace {

void land_in_pit(Play& play, Body& body, bool has_spikes, int plain_sides, int spiked_sides) {
    const bool spiked = has_spikes && !foils_traps_by_footwear(play.game, bearer_of(play, body));
    const int sides = spiked ? spiked_sides : plain_sides;
    const Cause cause{.what = spiked ? "a fall into a pit of spikes" : "a fall into a pit"};
    Body& bearer = bearer_of(play, body);
    if (spiked || !is_airborne(body)) hurt(play, bearer, softened(bearer, play.dice.die(sides)), cause);
    if (bearer.is_hero() && spiked && play.dice.chance(1, 6))
        poison(play, body, {.source = "spike", .deadly_one_in = 8}, cause);
}

}  // namespace

void fall_into_pit(Play& play, Body& body, bool spiked) {
    play.tell_of(body, "{The} {~fall} into a pit{1}!", spiked ? " full of spikes" : "");
    if (!phases(body)) play.level.set_stuck(body, play.detail.between(2, 7));
    const Point at = body.at;
    const bool on_foot = body.is_hero() && play.steed() == nullptr;
    land_in_pit(play, body, spiked, 6, 10);
    if (!on_foot || body.at != at) return;
    if (const Item* ball = fetter(play, ItemKind::heavy_iron_ball);
        ball != nullptr && ball->place == Place::floor && ball->at != at) {
        pull_ball_to(play, at);
        let_ball_follow(play);
    }
    fall_on_weapon(play);
    abuse(play, Attribute::strength);
    abuse(play, Attribute::dexterity);
}

bool crosses_to_next_pit(Play& play, Point to) {
    Body& hero = play.hero();
    const Trap* there = play.level.trap_at(to);
    if (!is_in_pit(play.level, hero) || there == nullptr || !is_pit(there->kind) || !there->seen || play.you.punished ||
        play.level.has_boulder(to))
        return false;
    const bool joined = there->joined && play.level.trap_at(hero.at)->joined;
    const bool spiked = there->kind == TrapKind::spiked_pit;
    const int depth = hero.stuck_turns;
    play.level.move(hero, to);
    play.level.set_stuck(hero, depth);
    if (joined) return true;
    play.say("You scramble over into the next pit.");
    land_in_pit(play, hero, spiked, 3, 6);
    return true;
}

void fall_through(Play& play, Body& body, int levels) {
    if (Trap* hole = play.level.trap_at(body.at); hole != nullptr && play.rules.holes_keep_their_depth) {
        if (hole->drop == 0) hole->drop = levels;
        levels = hole->drop;
    }
    const std::optional<Address> below = level_below(play.game, levels);
    const bool held = body.is_hero() ? static_cast<bool>(play.you.held_by)
                                     : body.form == Species::wumpus || holds_the_indestructible(play.level, body);
    if (!below || body.is(Mood::leashed) || held) return;
    play.tell_of(body, "{The} {~fall} through the floor!");
    if (!body.is_hero()) return send_away(play, body, *below);
    play.game.journey = {.to = *below, .arrival = Arrival::falling};
    knock_pile_down(play, body.at, *below);
}

void let_ball_follow(Play& play) {
    if (!play.dice.chance(4, 5)) return;
    play.say("The iron ball lands on your head.");
    bruise(play, wears_hard_helm(play.game, play.hero()) ? 3 : play.dice.between(25, 31), "a falling iron ball");
}

}  // namespace naiad
