// Going up and down.
#include "rules/body/afflictions.hpp"
#include "rules/body/conditions.hpp"
#include "rules/body/damage.hpp"
#include "rules/commands/handlers.hpp"
#include "rules/ground/traps.hpp"
#include "rules/magic/teleport.hpp"
#include "world/query/measures.hpp"
#include "world/query/ways.hpp"

namespace naiad {
namespace {

bool leave_by_first_stairs(Play& play) {
    if (has_amulet(play.game) && play.game.atlas.depths[Site::earth] > 0) {
        if (!play.confirm("There is no way back from beyond these stairs.  Still climb?")) return false;
        play.game.journey = {.to = play.game.atlas.address_of(Site::earth), .arrival = Arrival::anywhere};
        return true;
    }
    if (!play.confirm("These stairs lead out of the dungeon, for good.  Still climb?")) return false;
    end_game(play, {.fate = Fate::escaped, .cause = "escaped the dungeon"});
}

/// Gehennom is loath to let the Amulet go, the more so with a lawful hero. Its lowest levels are spared.
bool is_pulled_back(Play& play) {
    const int bottom = play.game.atlas.branches[Branch::gehennom].bottom;
    if (play.level.branch != Branch::gehennom || play.level.depth >= bottom - 3 || !has_amulet(play.game) ||
        !play.dice.chance(1, 4))
        return false;
    play.note("amulet.pulled_back");
    play.say("The stairs twist under you, and will not let the Amulet go...");
    const int levels = play.dice.below(4 - static_cast<int>(index_of(play.you.alignment)));
    if (levels == 0) displace(play, play.hero());
    else play.game.journey = {.to = *level_below(play.game, levels), .arrival = Arrival::anywhere};
    return true;
}

/// Where nothing counts as a burden, a load near the limit does.
bool is_unsteady(Play& play) {
    constexpr int margin = 5;
    const Burden burden = play.rules.hard_carrying_limit ? burden_with(play.game, margin) : play.you.burden;
    return burden != Burden::unburdened || play.hero().has(Property::fumbling) || play.you.punished;
}

void tumble(Play& play) {
    play.say("You fall down the stairs.");
    hurt(play, play.hero(), play.dice.die(3), {.what = "tumbling down a flight of stairs"});
    fall_on_weapon(play);
}

}  // namespace

bool do_go_up(Play& play, const Command& /*command*/) {
    if (play.level.terrain(play.hero().at) != Terrain::up_stairs) return play.refuse("Nothing leads up from here.");
    if (play.you.held_by && !break_hold(play)) return true;
    if (play.you.burden > Burden::burdened) {
        play.say("Your load is too heavy to climb the stairs.");
        return true;
    }
    const std::optional<Address> above = end_of_stairs(play.game, play.hero().at);
    if (!above) return leave_by_first_stairs(play);
    if (!is_pulled_back(play)) play.game.journey = {.to = *above};
    return true;
}

bool do_go_down(Play& play, const Command& /*command*/) {
    const Point at = play.hero().at;
    if (play.you.knacks.has(Knack::can_land)) return end_condition(play, play.hero(), Property::levitation);
    if (const Trap* trap = play.level.trap_at(at); trap != nullptr && trap->seen && is_hole(trap->kind)) {
        if (!insist_on(play, Need::floor)) return false;
        fall_through(play, play.hero(), 1);
        return true;
    }
    const std::optional<Address> below =
        play.level.terrain(at) == Terrain::down_stairs ? end_of_stairs(play.game, at) : std::nullopt;
    if (!below) return play.refuse("Nothing leads down from here.");
    if (play.level.site == Site::quest_home && !may_go_questing(play.game))
        return play.refuse("The way is barred to you until your leader sends you.");
    if (!insist_on(play, Need::floor)) return false;
    if (play.you.held_by && !break_hold(play)) return true;
    if (is_unsteady(play)) tumble(play);
    play.game.journey = {.to = *below};
    return true;
}

}  // namespace naiad
