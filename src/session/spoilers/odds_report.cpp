#include "session/spoilers/odds_report.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <nlohmann/json.hpp>
#include <utility>

#include "base/text.hpp"
#include "lore/words/english.hpp"

namespace naiad {
namespace {

using Json = nlohmann::ordered_json;

constexpr std::size_t most_rows = 60;
constexpr std::size_t longest_fraction_in_a_row = 25;
constexpr double longest_bar = 40;

std::string hero_assumption(const Scene& scene, std::optional<Axis> varied) {
    const SceneHero& hero = scene.hero;
    std::vector<std::string> has;
    hero.has.for_each([&](Property property) { has.push_back(words_of(property)); });
    return fmt::format(
        "{}{}{}; a level {} {} {} {} with Luck {}{}{}.",
        varied == Axis::rules ? "Any rules" : "Rules " + scene.rules.name,
        varied != Axis::depth ? fmt::format(", depth {}", scene.depth) : "", scene.town ? ", in a town" : "",
        hero.level, name_of(hero.alignment), info(hero.race).adjective, role_name(hero.role, hero.gender), hero.luck,
        hero.hit_points ? fmt::format(", {} HP", *hero.hit_points) : "", has.empty() ? "" : ", " + joined(has, ", "));
}

std::string method_note(const Odds& odds) {
    if (odds.exact()) return "A fraction is exact: it sums every way in which the dice can fall.";
    return fmt::format("Sampled from {}, because {}.  Intervals are at 95%; a fraction is exact.",
                       counted(odds.runs_sampled, "run"), odds.why_sampled);
}

std::string tries_note(const Odds& odds) {
    if (!odds.tries) return "The tries may never end.";
    if (odds.tries->exact)
        return fmt::format("Expected tries: {} = {:.2f}", fraction_text(*odds.tries->exact), odds.tries->value);
    return fmt::format("Expected tries: about {:.2f} ({:.2f} to {:.2f})", odds.tries->value, odds.tries->low,
                       odds.tries->high);
}

/// `key` holds a fraction as text, or a sampled figure as a number.
Json estimate_as_json(const Estimate& estimate, const std::string& key) {
    if (estimate.exact) return {{key, fraction_text(*estimate.exact)}, {"exact", true}, {"value", estimate.value}};
    return {{key, fmt::format("{:.6f}", estimate.value)},
            {"exact", false},
            {"value", estimate.value},
            {"interval", {estimate.low, estimate.high}}};
}

Json rows_as_json(const std::vector<OddsRow>& rows) {
    Json list = Json::array();
    for (const OddsRow& row : rows) {
        Json object{{"name", row.name}};
        object.update(estimate_as_json(row.chance, "probability"));
        object["message"] = row.message;
        object["effect"] = row.effect;
        list.push_back(std::move(object));
    }
    return list;
}

}  // namespace

std::string percent_text(double chance) {
    return chance > 0 && chance < 1e-4 ? fmt::format("{:.6f}%", 100 * chance) : fmt::format("{:.2f}%", 100 * chance);
}

std::string chance_text(const Estimate& chance) {
    return chance.exact ? fraction_text(*chance.exact) : percent_text(chance.low) + "-" + percent_text(chance.high);
}

Table rows_as_table(std::string title, const std::vector<OddsRow>& rows) {
    Table table{.title = std::move(title), .columns = {"chance", "percent", "outcome", "message", "effect"}};
    for (const OddsRow& row : std::span(rows).first(std::min(rows.size(), most_rows))) {
        const std::string chance = chance_text(row.chance);
        table.rows.push_back({chance.size() > longest_fraction_in_a_row ? "..." : chance,
                              percent_text(row.chance.value), row.name, row.name == row.message ? "" : row.message,
                              row.effect});
    }
    if (rows.size() > most_rows) table.notes.push_back(fmt::format("And {} rarer ones.", rows.size() - most_rows));
    return with_columns(table, table.columns);
}

std::vector<std::string> assumptions_of(const Enquiry& enquiry) {
    std::vector<std::string> sentences{hero_assumption(enquiry.possibilities.front().scene, std::nullopt)};
    if (enquiry.possibilities.size() > 1) {
        sentences.push_back("The fountain is magic with a chance of " +
                            fraction_text(enquiry.possibilities.front().weight) + ".");
    }
    sentences.emplace_back(enquiry.repeat
                               ? "Between tries the feature and the items that are used keep their state.  All else "
                                 "is put back as it was, and no time passes."
                               : "Monsters and the clock do not answer the last command.  A death that only a cure "
                                 "could still avert counts as one.");
    return sentences;
}

Tables odds_as_tables(const Odds& odds, const Enquiry& enquiry, const std::string& question) {
    Tables tables;
    if (odds.goal) {
        tables.push_back({.title = fmt::format("Chance of {}: {} {} {}", question, chance_text(*odds.goal),
                                               odds.goal->exact ? "=" : "around", percent_text(odds.goal->value))});
    }
    if (!odds.outcomes.empty())
        tables.push_back(rows_as_table(enquiry.repeat ? "How it ends" : "Outcomes", odds.outcomes));
    if (enquiry.repeat) tables.push_back({.title = tries_note(odds)});
    if (!odds.events.empty() && (enquiry.repeat || !odds.goal)) {
        tables.push_back(rows_as_table(enquiry.repeat ? "On the way, at least once" : "And with these", odds.events));
    }
    tables.push_back({.title = "Assumptions", .notes = assumptions_of(enquiry)});
    tables.back().notes.push_back(method_note(odds));
    return tables;
}

std::string odds_as_json(const Odds& odds, const Enquiry& enquiry) {
    Json report = odds.goal ? estimate_as_json(*odds.goal, "probability") : Json{{"exact", odds.exact()}};
    if (!odds.exact()) report["runs"] = odds.runs_sampled;
    if (enquiry.repeat) report["tries"] = odds.tries ? estimate_as_json(*odds.tries, "expected") : Json();
    if (enquiry.repeat || !odds.goal) {
        report["outcomes"] = rows_as_json(odds.outcomes);
        report["events"] = rows_as_json(odds.events);
    }
    report["assumptions"] = assumptions_of(enquiry);
    return report.dump() + "\n";
}

Table comparison_as_table(const Comparison& comparison, const Enquiry& enquiry, const std::string& question) {
    Table table{.title = "Chance of " + question,
                .columns = {std::string(name_of(comparison.axis)), "chance", "percent", "bar"},
                .notes = assumptions_of(enquiry)};
    table.notes.front() = hero_assumption(enquiry.possibilities.front().scene, comparison.axis);
    double highest = 1e-9;
    for (const auto& [label, odds] : comparison.rows) highest = std::max(highest, odds.goal.value().value);
    const Odds* least_sure = &comparison.rows.front().second;
    for (const auto& [label, odds] : comparison.rows) {
        const Estimate& chance = odds.goal.value();
        table.rows.push_back(
            {label, chance_text(chance), percent_text(chance.value),
             std::string(static_cast<std::size_t>(std::lround(longest_bar * chance.value / highest)), '=')});
        if (!odds.exact()) least_sure = &odds;
    }
    table.notes.push_back(method_note(*least_sure));
    table.notes.insert(table.notes.end(), comparison.left_out.begin(), comparison.left_out.end());
    return table;
}

std::string comparison_as_json(const Comparison& comparison) {
    Json list = Json::array();
    for (const auto& [label, odds] : comparison.rows) {
        const int* number = std::get_if<int>(&label);
        Json object{{name_of(comparison.axis), number != nullptr ? Json(*number) : Json(std::get<std::string>(label))}};
        object.update(estimate_as_json(odds.goal.value(), "probability"));
        list.push_back(std::move(object));
    }
    return list.dump() + "\n";
}

}  // namespace naiad
