#include "rules/tools/tune.hpp"
#include <algorithm>
#include "base/text.hpp"
#include "lore/words/english.hpp"
#include "rules/ground/drawbridge.hpp"

namespace naiad {
namespace {

/// In capitals, without whatever was typed between them. H is B, as in German.
std::string notes_in(std::string_view words) {
    std::string notes;
    for (const char letter : lower_case(words)) {
        if (letter >= 'a' && letter <= 'h') notes += letter == 'h' ? 'B' : static_cast<char>(letter - 'a' + 'A');
    }
    return notes;
}

void give_hint(Play& play, std::string_view notes, std::string_view tune) {
    int gears = 0;
    for (std::size_t place = 0; place < std::min(notes.size(), tune.size()); ++place)
        gears += notes[place] == tune[place] ? 1 : 0;
    int tumblers = -gears;
    for (const char note : std::string_view("ABCDEFG"))
        tumblers += static_cast<int>(std::min(std::ranges::count(notes, note), std::ranges::count(tune, note)));
    const std::string clicks = counted(tumblers, "tumbler") + " click";
    const std::string turns = counted(gears, "gear") + " turn";
    if (tumblers > 0 && gears > 0) play.hear("You hear {} and {1}.", clicks, turns);
    else if (tumblers + gears > 0) play.hear("You hear {}.", tumblers > 0 ? clicks : turns);
}

}  // namespace

bool play_tune(Play& play) {
    const std::string& tune = play.game.atlas->tune;
    const bool by_heart = play.game.has(Feat::tune_known) && play.confirm("Play the passtune?");
    const std::string notes =
        by_heart ? tune
                 : notes_in(play.ask_text("What tune are you playing? [5 notes, A-G]", Topic::text).value_or(""))
                       .substr(0, tune.size());
    if (notes.empty()) return false;
    play.say("You play {}.", notes);
    if (notes != tune) {
        give_hint(play, notes, tune);
        return true;
    }
    play.game.saga.feats.add(Feat::tune_known);
    work_drawbridge(play, *drawbridge_near(play.level, play.hero().at));
    return true;
}

}  // namespace naiad
