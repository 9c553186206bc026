#include "rules/items/artifact_senses.hpp"
#include "lore/words/english.hpp"

namespace naiad {
namespace {

int unknown_traps_beside(Play& play) {
    int count = 0;
    around(play.hero().at, 1).for_each([&](Point at) {
        if (!on_map(at)) return;
        const Trap* trap = play.level.trap_at(at);
        count += (trap != nullptr && !trap->seen) || play.level.has_rigged_door(at) ? 1 : 0;
        for (const Item& item : std::as_const(play.level).pile(at))
            count += has_lock(item.kind) && item.is(ItemFlag::trapped) ? 1 : 0;
    });
    return count;
}

/// 0 for no foes, then 1 for up to four, 2 for up to twelve, and 3 for more.
int brightness(Play& play, Artifact weapon) {
    int foes = 0;
    for (const Body& body : play.level.bodies) foes += !body.is_hero() && is_warned_of(weapon, body) ? 1 : 0;
    return (foes > 0 ? 1 : 0) + (foes > 4 ? 1 : 0) + (foes > 12 ? 1 : 0);
}

}  // namespace

void heed_artifact(Play& play, const Item& weapon) {
    if (weapon.artifact == Artifact::master_key_of_thievery && !play.hero().equipment[Slot::gloves]) {
        const int traps = unknown_traps_beside(play);
        if (std::exchange(play.you.last_sensed, traps) != traps)
            play.say("The Key {}.", traps == 0 ? "goes cold" : "grows warm, as near " + counted(traps, "trap"));
    } else if (is_any_of(weapon.artifact, Artifact::sting, Artifact::orcrist, Artifact::grimtooth)) {
        constexpr std::string_view glows[] = {"goes dark", "flickers", "glimmers", "blazes"};
        const int glow = brightness(play, weapon.artifact);
        if (std::exchange(play.you.last_sensed, glow) != glow && !play.blind())
            play.say("{The} {1}.", weapon, glows[glow]);
    }
}

}  // namespace naiad
