#include "session/spoilers/deed_topics.hpp"

#include <fmt/format.h>

#include "rules/gods/prayer.hpp"
#include "session/queries/comparison.hpp"
#include "session/queries/odds_report.hpp"

namespace naiad {
namespace {

constexpr std::size_t most_effects_of_a_trap = 5;

Odds odds_of(const OddsRequest& request, Effort effort = Effort::moderate) {
    Enquiry enquiry = query_of(request).enquiry;
    enquiry.effort = effort;
    return work_out(enquiry);
}

Table effects_table(std::string title, const std::vector<OddsRow>& rows) {
    Table table{.title = std::move(title), .columns = {"chance", "percent", "outcome", "effect"}};
    for (const OddsRow& row : rows)
        table.rows.push_back({chance_text(row.chance), percent_text(row.chance.value), row.words, row.effect});
    return with_columns(table, table.columns);
}

Table timeout_table(const Ruleset& rules) {
    Table table{
        .title = "The chance to be heard, by the turns since you last were",
        .columns = {"turns", "major_trouble", "minor_trouble", "no_trouble"},
        .notes = {"Your Luck and your alignment record must not be below 0, nor your god angry, nor you in Gehennom.  "
                  "A wish, a "
                  "crowning or the Wizard's death adds to the wait, and an offering takes from it.",
                  fmt::format("A new hero must wait until turn {} in major trouble, {} in minor, and {} in none.",
                              first_prayer_timeout + 1 - patience_with(Plight::major),
                              first_prayer_timeout + 1 - patience_with(Plight::minor), first_prayer_timeout + 1)}};
    for (const int since : {50, 100, 200, 300, 400, 500, 700, 1000, 1500, 2000}) {
        std::vector<Field>& row = table.rows.emplace_back(std::vector<Field>{since});
        for (const Plight plight : {Plight::major, Plight::minor, Plight::none}) {
            const OddsRequest request{
                .words = {"pray"}, .rules = rules, .event = "god.pleased", .since = since, .trouble = plight};
            row.emplace_back(percent_text(odds_of(request, Effort::brief).goal.value().value));
        }
    }
    return table;
}

Table troubles_table() {
    Table table{.title = "Troubles, in the order in which they are mended", .columns = {"kind", "trouble"}};
    for (const Plight plight : {Plight::major, Plight::minor}) {
        for (const std::string& trouble : troubles_that_are(plight)) table.rows.push_back({words_of(plight), trouble});
    }
    return table;
}

Table counts_table(const Ruleset& rules) {
    Table table{.title = "Wishing for several scrolls, potions or the like",
                .columns = {"wish_for", "chance", "percent", "on_average"},
                .notes = {"Otherwise you get one."}};
    for (int count = 2; count <= 6; ++count) {
        const Estimate chance = odds_of({.words = {"wish", fmt::format("{} scrolls of identify", count)},
                                         .rules = rules,
                                         .event = "wish.whole"})
                                    .goal.value();
        table.rows.push_back({count, chance_text(chance), percent_text(chance.value),
                              fmt::format("{:.2f}", 1 + (count - 1) * chance.value)});
    }

    return table;
}

Table artifacts_table(const Ruleset& rules) {
    Table table{.title = "Wishing for an artifact",
                .columns = {"artifacts_that_exist", "chance", "percent"},
                .notes = {"That of your own Quest never comes."}};
    for (int made = 0; made <= 6; ++made) {
        Query query = query_of({.words = {"wish", "Excalibur"}, .rules = rules, .event = "wish.whole"});
        query.enquiry.possibilities.front().adjust = [made](Game& game) {
            for (const Artifact other : std::span(all_of<Artifact>).last(made)) game.artifacts_made.add(other);
        };
        const Estimate chance = work_out(query.enquiry).goal.value();
        table.rows.push_back({made, chance_text(chance), percent_text(chance.value)});
    }
    return table;
}

std::vector<Field> trap_row(const Ruleset& rules, const TrapInfo& trap) {
    const Odds odds = odds_of({.words = {"trap", std::string(trap.name)}, .rules = rules, .level = 5}, Effort::brief);
    std::vector<std::string> effects;
    for (const OddsRow& effect : std::span(odds.effects).first(std::min(odds.effects.size(), most_effects_of_a_trap)))
        effects.push_back(effect.words + " " + rough_chance(effect.chance));
    return {std::string(trap.name), trap.least_depth, rough_chance(odds.harm),
            effects.empty() ? "nothing to you" : joined(effects, "; ")};
}

}  // namespace

Tables prayer_tables(const Ruleset& rules) {
    const OddsRequest too_soon{
        .words = {"pray"}, .rules = rules, .level = 5, .since = 0, .carrying = {"worn ring mail"}};
    const OddsRequest lucky{
        .words = {"altar", "pray"}, .rules = rules, .level = 5, .luck = most_luck, .carrying = {"wielded rusty mace"}};
    return {timeout_table(rules), troubles_table(),
            effects_table("Praying too soon, with Luck 0", odds_of(too_soon).effects),
            effects_table("Praying in good time on your own altar, with Luck 10", odds_of(lucky).effects)};
}

Tables wish_tables(const Ruleset& rules) {
    Table enchantments = enchantments_compared({.words = {"wish", "+2 plate mail"}, .rules = rules}).value();
    enchantments.notes = {
        enchantments.title,
        "Otherwise it comes as +0.  With Luck below 0 a wish comes cursed, and any bonus above +2 as a penalty."};
    enchantments.title = "Wishing for an enchantment";
    return {enchantments, counts_table(rules), artifacts_table(rules)};
}

Tables trap_tables(const Ruleset& rules) {
    Table table{.title = "Stepping on a trap that you have not seen",
                .columns = {"trap", "from_depth", "harm", "effects"},
                .notes = {"For a level 5 hero with 100 hit points and no gear.  `naiad odds trap NAME` has the damage, "
                          "and takes another hero."}};
    for (const TrapKind kind : all_of<TrapKind>) {
        if (!is_any_of(kind, TrapKind::magic_portal, TrapKind::vibrating_square))
            table.rows.push_back(trap_row(rules, trap_table[kind]));
    }
    return {table};
}

Tables throne_tables(const Ruleset& rules) {
    const OddsRequest sitting{.words = {"throne"}, .rules = rules};
    const Odds once = odds_of(sitting, Effort::full);
    Table outcomes = effects_table("Sitting on a throne, with Luck 0", once.outcomes);
    for (const OddsRow& event : once.events) {
        if (event.name == "throne.vanishes")
            outcomes.notes.push_back("With these, " + event.words + " " + rough_chance(event.chance) + " of the time.");
    }
    Table wishes{.title = "A wish before the throne is gone", .columns = {"luck", "chance", "percent"}};
    for (const int luck : {0, -1, -2, -3, -4, -5}) {
        Enquiry enquiry =
            query_of({.words = {"throne"}, .rules = rules, .event = "wish", .repeat = true, .luck = luck}).enquiry;
        enquiry.only_goal = true;
        const Estimate chance = work_out(enquiry).goal.value();
        wishes.rows.push_back(
            {luck == 0 ? Field("0 or more") : Field(luck), chance_text(chance), percent_text(chance.value)});
    }
    return {outcomes, wishes};
}

}  // namespace naiad
