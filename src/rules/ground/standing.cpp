#include "rules/ground/standing.hpp"
#include "rules/ground/arrival.hpp"
#include "rules/ground/water.hpp"
#include "world/query/footing.hpp"

namespace naiad {
namespace {

void review_hold(Play& play) {
    const Body* holder = play.level.bodies.find(play.you.held_by);
    const bool grips =
        holder != nullptr && (play.you.engulfed() ? holder->species().has_attack(Strike::engulf)
                                                  : adjacent(holder->at, play.hero().at) &&
                                                        (holder->species().sticks() || play.hero().species().sticks()));
    if (grips) return;
    if (holder != nullptr && play.you.engulfed()) play.say("You tumble out of {the}.", *holder);
    play.you.held_by = {};
    play.you.turns_engulfed = 0;
}

bool is_out_of_depth(Play& play) {
    const Body& hero = play.hero();
    if (play.steed() != nullptr) return true;
    // One who has already sunk in burns by degrees.
    if (play.level.terrain(hero.at) == Terrain::lava)
        return play.you.moves_in_lava == 0 &&
               !hero.properties().has_any({Property::fire_resistance, Property::water_walking});
    return is_under_water(play.level, hero) && (!can_live_under_water(hero) || !play.you.knacks.has(Knack::submerged));
}

}  // namespace

void review_plight(Play& play) {
    if (play.you.held_by) review_hold(play);
    if (play.you.knacks.has(Knack::submerged)) come_up_for_air(play);
    if (!is_liquid(play.level.tile(play.hero().at).terrain)) {
        play.you.moves_in_lava = 0;
    } else if (!play.you.engulfed() && !play.you.knacks.has(Knack::invulnerable) && is_out_of_depth(play)) {
        meet_ground(play, play.hero());
    }
}

}  // namespace naiad
