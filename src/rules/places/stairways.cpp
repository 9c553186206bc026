#include "rules/places/stairways.hpp"

#include "rules/body/damage.hpp"
#include "rules/magic/teleport.hpp"
#include "world/query/belongings.hpp"
#include "world/query/ways.hpp"

namespace naiad {
namespace {

bool leave_by_first_stairs(Play& play) {
    if (const std::optional<Address> beyond = way_to_the_planes(play.game)) {
        if (!play.confirm("There is no way back from beyond these stairs.  Still climb?")) return false;
        play.game.journey = {.to = *beyond, .arrival = Arrival::anywhere};
        return true;
    }
    if (!play.confirm("These stairs lead out of the dungeon, for good.  Still climb?")) return false;
    end_game(play, {.fate = Fate::escaped, .cause = "escaped the dungeon"});
}

/// Gehennom is loath to let the Amulet go, the more so with a lawful hero. Its lowest levels are spared.
bool is_pulled_back(Play& play) {
    const int bottom = play.game.atlas->branches[Branch::gehennom].bottom;
    if (play.level.branch != Branch::gehennom || play.level.depth >= bottom - 3 || !has_amulet(play.game) ||
        !play.dice.chance(1, 4 + play.game.saga.force_fatigue))
        return false;
    play.note("amulet.pulled_back");
    play.say("The stairs twist under you, and will not let the Amulet go...");
    constexpr int odds[3][4] = {{6, 11, 5, 2}, {2, 3, 1, 0}, {1, 1, 0, 0}};
    int levels =
        play.dice.weighted(std::array{0, 1, 2, 3}, [&](int pull) { return odds[index_of(play.you.alignment)][pull]; });
    if (play.level.is_in_keep(play.hero().at))
        levels = std::min(levels, play.game.atlas->depths[Site::wizard_1] - play.level.depth);
    if (play.rules.force_wears_out) play.game.saga.force_fatigue += play.detail.between(0, 1 + levels);
    if (levels == 0) displace(play, play.hero());
    else play.game.journey = {.to = *level_below(play.game, levels), .arrival = Arrival::anywhere};
    return true;
}

}  // namespace

bool climb_stairs(Play& play) {
    const std::optional<Address> above = end_of_stairs(play.game, play.hero().at);
    if (!above) return leave_by_first_stairs(play);
    if (!is_pulled_back(play)) play.game.journey = {.to = *above};
    return true;
}

}  // namespace naiad
