// Going up and down.
#include "rules/body/conditions.hpp"
#include "rules/body/tethers.hpp"
#include "rules/commands/handlers.hpp"
#include "rules/ground/pits.hpp"
#include "rules/ground/snares.hpp"
#include "rules/ground/traps.hpp"
#include "rules/magic/artifact_powers.hpp"
#include "rules/places/quest.hpp"
#include "rules/places/stairways.hpp"
#include "world/make/item_maker.hpp"
#include "world/play/blunders.hpp"
#include "world/query/load.hpp"
#include "world/query/measures.hpp"
#include "world/query/ways.hpp"

namespace naiad {
namespace {

/// Where nothing counts as a burden, a load near the limit does.
bool is_overladen(Play& play) {
    constexpr int margin = 5;
    const Burden burden = play.rules.hard_carrying_limit ? burden_with(play.game, margin) : play.you.burden;
    return burden != Burden::unburdened || play.you.punished;
}

bool is_held_back(Play& play) {
    const Body* holder = play.level.bodies.find(play.you.held_by);
    if (holder != nullptr && !holds_monster(play.game))
        play.say("{The} has hold of you, and will not let you go.", *holder);
    else if (!may_leave_pets(play)) play.say("The leash holds you back.");
    else return false;
    return true;
}

bool dares_to_descend(Play& play, Address below) {
    return play.level.site != Site::valley || play.game.has_visited(below) ||
           play.confirm("These stairs go down into Gehennom, where no god hears a prayer.  Descend?");
}

bool enter_trap(Play& play, const Trap& trap) {
    if (play.hero().has(Property::levitation)) return insist_on(play, Need::floor);
    if (is_held_back(play)) return true;
    if (!dares_to_fall(play)) return false;
    if (is_hole(trap.kind)) fall_through(play, play.hero(), rarely_large(play, 4));
    else fall_into_pit(play, play.hero(), trap.kind == TrapKind::spiked_pit);
    return true;
}

/// Returns whether an artifact was keeping the hero up.
bool let_artifact_down(Play& play) {
    Item* heart = play.pack().find([](const Item& item) {
        return item.is(ItemFlag::invoked) && item.legend().invocation == Invocation::levitation;
    });
    return heart != nullptr && invoke(play, *heart, {});
}

bool seek_stairs(Play& play, const Command& command, std::string_view way) {
    if (!command.target || command.target == play.hero().at) return play.refuse("Nothing leads {} from here.", way);
    return do_travel(play, command);
}

}  // namespace

bool do_go_up(Play& play, const Command& command) {
    if (is_in_pit(play.level, play.hero())) {
        struggle(play, play.hero(), false);
        return true;
    }
    if (play.level.terrain(play.hero().at) != Terrain::up_stairs) return seek_stairs(play, command, "up");
    if (is_held_back(play)) return true;
    if (play.you.burden > Burden::burdened) {
        play.say("Your load is too heavy to climb the stairs.");
        return true;
    }
    return climb_stairs(play);
}

bool do_go_down(Play& play, const Command& command) {
    const Point at = play.hero().at;
    if (play.you.knacks.has(Knack::can_land))
        return dares_to_land(play) && end_condition(play, play.hero(), Property::levitation);
    if (let_artifact_down(play)) return true;
    if (const Trap* trap = play.level.trap_at(at);
        trap != nullptr && trap->seen && (is_hole(trap->kind) || (is_pit(trap->kind) && play.hero().stuck_turns == 0)))
        return enter_trap(play, *trap);
    const std::optional<Address> below =
        play.level.terrain(at) == Terrain::down_stairs ? end_of_stairs(play.game, at) : std::nullopt;
    if (!below) return seek_stairs(play, command, "down");
    if (play.level.site == Site::quest_home && !may_go_questing(play.game))
        return play.refuse("The way is barred to you {}.", term_of_bar(play.game));
    if (!insist_on(play, Need::floor)) return false;
    if (is_held_back(play)) return true;
    if (!dares_to_descend(play, *below)) return false;
    const bool flies = play.hero().has(Property::flying);
    if (is_overladen(play) && !flies && !dares_to_fall(play)) return false;
    const bool unsteady = is_overladen(play) || play.hero().has(Property::fumbling);
    play.game.journey = {.to = *below, .tumbling = unsteady && !flies};
    return true;
}

}  // namespace naiad
