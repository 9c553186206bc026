#include "rules/food/choking.hpp"
#include "rules/body/damage.hpp"
#include "rules/food/hunger.hpp"
#include "world/play/exercise.hpp"
#include "world/play/luck.hpp"

namespace naiad {
void choke(Play& play, std::string_view what) {
    abuse(play, Attribute::constitution);
    if (play.you.role == Role::knight && play.you.alignment == Alignment::lawful) {
        play.say("Gluttony ill becomes a knight.");
        change_alignment_record(play, -1);
    }
    const bool ravenous = play.rules.hunger_prevents_choking && play.hero().has(Property::hunger);
    if (ravenous || play.hero().has(Property::magical_breathing) || play.hero().is(Trait::breathless) ||
        play.dice.chance(1, 20)) {
        play.say("It is too much, and it all comes back up.");
        change_nutrition(play, -1000);
        return vomit(play);
    }
    play.say("You choke over your food.");
    kill(play, play.hero(), {.what = what, .fate = Fate::choked});
}

void gulp(Play& play, int nutrition, std::string_view what) {
    const bool was_full = play.you.hunger == Hunger::satiated;
    change_nutrition(play, nutrition);
    if (was_full && play.you.nutrition >= choking_nutrition) choke(play, what);
}

}  // namespace naiad
