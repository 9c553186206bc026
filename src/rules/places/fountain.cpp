#include "rules/places/fountain.hpp"
#include "rules/ground/water.hpp"
#include "world/play/exercise.hpp"

namespace naiad {

bool kick_fountain(Play& play) {
    play.say(MessageKind::uneventful, "You kick the fountain.");
    if (play.dice.chance(1, 3)) return false;
    play.note("fountain.kick.splash");
    Item* boots = play.level.equipped(play.hero(), Slot::boots);
    if (boots != nullptr && play.dice.chance(2, 3) && !wet(play, *boots))
        play.say(MessageKind::uneventful, "Your boots get wet.");
    exercise(play, Attribute::dexterity);
    return true;
}

void maybe_hear_fountain(Play& play) {
    if (play.level.squares_of(Terrain::fountain) == 0 || !play.dice.chance(1, 400)) return;
    constexpr std::string_view sounds[] = {"bubbling water.", "water falling on coins.", "the splashing of a naiad.",
                                           "a soda fountain!"};
    play.hear("You hear {}", play.dice.pick(std::span(sounds).subspan(play.hallucinating() ? 1 : 0, 3)));
}

}  // namespace naiad
