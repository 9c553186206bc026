#include "session/spoilers/corpse_topics.hpp"

#include <map>

#include "rules/food/flesh.hpp"
#include "session/odds/branches.hpp"
#include "session/queries/answers.hpp"
#include "session/queries/headline.hpp"

namespace naiad {
namespace {

constexpr int most_ways_to_digest = 300;

std::vector<Consequence> digestion_of(const Game& start, Species species, Script* script) {
    Game game = start;
    try {
        Play play(game, nullptr, script);
        first_taste_of(play, species);
        digest_flesh_of(play, species);
    } catch (const GameOver&) {
        return consequences_of(start, game);
    }
    return consequences_of(start, game);
}

/// Without the time that a meal takes and the chance that it is rotten, which makes it quick enough for all species.
std::map<Consequence, double> effects_of_flesh(const Game& start, Species species) {
    std::map<Consequence, double> effects;
    const bool is_walked = walk_all(most_ways_to_digest, [&](Branches& branches) {
        for (const Consequence& effect : digestion_of(start, species, &branches))
            effects[effect] += branches.chance().convert_to<double>();
    });
    // Only a change of form has so many.
    return is_walked ? effects : std::map<Consequence, double>{{{Tone::injury, "you change form"}, 1}};
}

std::vector<Field> corpse_row(const Game& start, const SpeciesInfo& species) {
    std::vector<std::string> dangers;
    std::vector<std::string> gifts;
    if (species.is(Trait::poisonous)) dangers.emplace_back("poisonous");
    if (species.is(Trait::acidic)) dangers.emplace_back("acidic");
    for (const auto& [effect, chance] : effects_of_flesh(start, species.id)) {
        std::string words = effect.words;
        if (effect.tone == Tone::gain) strip_word(words, "you gain");
        (is_harm(effect.tone) ? dangers : gifts)
            .push_back(chance > 0.9999 ? words : words + " " + rough_percent(chance));
    }
    return {std::string(species.name), species.nutrition, species.weight, joined(dangers, "; "), joined(gifts, "; ")};
}

Table table_for(const Ruleset& rules, std::span<const SpeciesInfo> all) {
    Table table{
        .title = "Corpses",
        .columns = {"corpse", "nutrition", "weight", "danger", "gives"},
        .notes = {"For a human who has no resistances.  All but a few rot, and may be rotten even when fresh."}};
    const Game start = stage({.rules = rules, .hero = {.level = 5}}, 1);
    for (const SpeciesInfo& species : all) {
        if (species.exists() && !species.generation.has(Generation::no_corpse))
            table.rows.push_back(corpse_row(start, species));
    }
    return table;
}

}  // namespace

Table corpse_table(const Ruleset& rules) { return table_for(rules, catalogues[rules.items].species.values); }

Table corpse_table(const Ruleset& rules, Species species) { return table_for(rules, {&info(rules.items, species), 1}); }

Tables odds_of_eating(const Ruleset& rules, Species species) {
    return odds_tables({.words = {"eat", std::string(species_name(species)), "corpse"}, .rules = rules});
}

}  // namespace naiad
