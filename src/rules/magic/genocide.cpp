#include "rules/magic/genocide.hpp"
#include <algorithm>
#include <functional>
#include "base/text.hpp"
#include "lore/words/english.hpp"
#include "lore/words/species_words.hpp"
#include "rules/body/damage.hpp"
#include "rules/body/polymorph.hpp"
#include "world/make/monster_maker.hpp"
#include "world/make/species_choice.hpp"

namespace naiad {
namespace {

bool is_heros_kind(Play& play, Species species) {
    return is_any_of(species, info(play.you.race).corpse, likeness_of_hero(play.game));
}

bool can_be_wiped_out(Play& play, const SpeciesInfo& species) {
    return species.generation.has(Generation::genocidable) || is_heros_kind(play, species.id);
}

void wipe_out(Play& play, Species species) {
    if (play.game.census.genocided.has(species)) return;
    play.game.census.genocided.add(species);
    ++play.you.deeds[Deed::genocided];
    play.say("Wiped out all {}.", plural_of(species_name(species)));
    remove_genocided(play);
    if (play.game.polymorphed() && play.hero().form == species && !play.hero().has(Property::unchanging))
        return_to_own_shape(play);
}

void die_if_wiped_out(Play& play) {
    const Species own = play.game.polymorphed() ? play.hero().form : info(play.you.race).corpse;
    if (play.game.census.genocided.has(own))
        kill(play, play.hero(), {.what = "a scroll of genocide", .fate = Fate::genocided});
}

/// Asks until the answer will do, so that no scroll is lost to a slip. Nothing if the player wants none.
template <class Choice>
std::optional<Choice> ask_whom(Play& play, const std::string& prompt,
                               const std::function<std::optional<Choice>(const std::string&)>& read) {
    while (true) {
        const std::optional<std::string> words = play.ask_text(prompt, Topic::genocide);
        if (words && is_any_of(folded(*words), "none", "nothing")) return std::nullopt;
        if (!words || words->empty()) {
            if (!play.can_ask() || play.confirm(QuestionId::give_up, "Really spare them all?")) return std::nullopt;
        } else if (const std::optional<Choice> choice = read(*words)) {
            return choice;
        }
    }
}

bool accepts_own_end(Play& play, bool own_kind) {
    return !own_kind || play.confirm("That is your own kind, and will kill you.  Go on?");
}

std::optional<char> read_class(Play& play, const std::string& words) {
    const std::optional<Species> member = species_meant(words);
    const char symbol = member ? play.species(*member).symbol : words.front();
    const auto remains = [&](const SpeciesInfo& species) {
        return species.symbol == symbol && can_be_wiped_out(play, species) &&
               !play.game.census.genocided.has(species.id);
    };
    if (!member && words.size() > 1) play.say("That is neither a monster nor the symbol of one.");
    else if (std::ranges::none_of(play.game.catalogue().species, remains))
        play.say("There are none of those that can be wiped out.");
    else if (accepts_own_end(play, symbol == play.species(info(play.you.race).corpse).symbol)) return symbol;
    return std::nullopt;
}

std::optional<Species> read_species(Play& play, const std::string& words) {
    const std::optional<Species> species = species_meant(words);
    if (!species || !play.game.catalogue().has(*species) || play.game.census.genocided.has(*species))
        play.say("No such creatures exist in this world.");
    else if (!can_be_wiped_out(play, play.species(*species))) play.say("A voice like thunder forbids it.");
    else if (accepts_own_end(play, is_heros_kind(play, *species))) return species;
    return std::nullopt;
}

}  // namespace

Species likeness_of_hero(const Game& game) { return species_named(game.role().name).value_or(Species::human); }

void genocide_class(Play& play) {
    const auto symbol = ask_whom<char>(play, "What class of monsters do you wish to genocide?",
                                       [&](const std::string& words) { return read_class(play, words); });
    for (const SpeciesInfo& species : play.game.catalogue().species) {
        if (species.symbol == symbol && can_be_wiped_out(play, species)) wipe_out(play, species.id);
    }
    die_if_wiped_out(play);
}

void genocide_species(Play& play, bool reversed) {
    auto species = ask_whom<Species>(play, "What monster do you want to genocide? [type the name]",
                                     [&](const std::string& words) { return read_species(play, words); });
    if (!reversed) {
        if (species) wipe_out(play, is_heros_kind(play, *species) ? info(play.you.race).corpse : *species);
        return die_if_wiped_out(play);
    }
    if (!species) species = random_species(play);
    if (!species || play.game.census.gone(*species)) return play.say(MessageKind::uneventful, "Nothing happens.");
    play.say("Sent in some {}.", plural_of(species_name(*species)));
    for (int left = play.dice.between(4, 6); left > 0; --left)
        summon_near(play, *species, play.hero().at,
                    play.rules.reversed_genocide_brings_gear ? Outfit::with_gear : Outfit::unarmed);
}

void genocide_own_kind(Play& play) {
    wipe_out(play, info(play.you.race).corpse);
    die_if_wiped_out(play);
}

}  // namespace naiad
