#include "rules/places/hell.hpp"
#include "rules/body/damage.hpp"
#include "world/query/places.hpp"

namespace naiad {
void enter_hell(Play& play) {
    if (!play.rules.hell_burns) return;
    play.say("This is Hell, and the very stones are alight.");
    if (play.hero().has(Property::fire_resistance)) play.say("The flames lick at you, and find no hold.");
    review_hellfire(play);
}

void review_hellfire(Play& play) {
    if (!play.rules.hell_burns || !is_in_gehennom(play.level) || play.game.journey ||
        play.hero().has(Property::fire_resistance))
        return;
    play.say("In one breath you are ash.");
    kill(play, play.hero(), {.what = "the fires of Hell", .fate = Fate::burnt});
    play.say("Hell spits you out.");
    play.game.journey = {.to = play.game.atlas->address_of(Site::castle), .arrival = Arrival::anywhere};
}

}  // namespace naiad
