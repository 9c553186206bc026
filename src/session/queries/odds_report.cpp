#include "session/queries/odds_report.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "base/text.hpp"
#include "lore/words/english.hpp"
#include "session/odds/events.hpp"

namespace naiad {
namespace {

constexpr std::size_t most_rows = 40;
constexpr double rarest_sampled_row = 0.0005;
constexpr std::size_t longest_fraction_in_a_row = 19;

Table table_of(std::string title, const std::vector<OddsRow>& rows, std::vector<std::string> columns,
               auto&& fields_of) {
    Table table{.title = std::move(title), .columns = std::move(columns)};
    for (const OddsRow& row : std::span(rows).first(std::min(rows.size(), most_rows))) {
        const std::string chance = chance_text(row.chance);
        std::vector<Field>& fields = table.rows.emplace_back(fields_of(row));
        fields.insert(fields.begin(),
                      {chance.size() > longest_fraction_in_a_row ? "..." : chance, percent_text(row.chance.value)});
    }
    if (rows.size() > most_rows) table.notes.push_back(fmt::format("And {} rarer ones.", rows.size() - most_rows));
    return with_columns(table, table.columns);
}

/// "You sit on the opulent throne.", where every message begins so.
std::size_t shared_opening(const std::vector<OddsRow>& rows) {
    const std::string& first = rows.front().message;
    const std::size_t end = first.find(". ");
    const auto begins_so = [&](const OddsRow& row) { return row.message.starts_with(first.substr(0, end + 2)); };
    return end != std::string::npos && rows.size() > 1 && std::ranges::all_of(rows, begins_so) ? end + 2 : 0;
}

/// One wording stands for an outcome only where a table of the rules names it.
Table rows_in_words(std::string title, std::vector<OddsRow> rows) {
    const std::size_t opening = shared_opening(rows);
    const std::size_t dropped = std::erase_if(rows, [](const OddsRow& row) {
        return !row.chance.exact && row.chance.value < rarest_sampled_row && row.words != "you die";
    });
    Table table = table_of(std::move(title), rows, {"chance", "percent", "outcome", "message", "effect", "if it is"},
                           [&](const OddsRow& row) {
                               const bool has_message = tells_outcome(row.name) && !row.name.starts_with("fight.");
                               return std::vector<Field>{
                                   row.words, has_message ? std::string(trimmed(row.message.substr(opening))) : "",
                                   row.words.ends_with(row.effect) ? "" : row.effect, row.sources};
                           });
    if (dropped > 0) table.notes.push_back(fmt::format("And {} too rare for the sample to measure.", dropped));
    return table;
}

/// What the outcomes have not said already.
std::vector<OddsRow> besides(const Query& query, const Odds& odds) {
    std::vector<OddsRow> rows;
    const auto add = [&](const OddsRow& row) {
        const auto says_it = [&](const OddsRow& other) {
            // The words of a table's line may name what only follows now and then.
            return other.words == row.words ||
                   (!tells_outcome(other.name) && other.words.find(row.words) != std::string::npos);
        };
        const bool goes_with_any_fight = query.stress == Stress::fight &&
                                         (!is_harm(row.tone) || row.tone == Tone::death || row.words == "you are hurt");
        const bool is_said = row.words == query.goal_words || std::ranges::any_of(odds.outcomes, says_it) ||
                             std::ranges::any_of(rows, says_it);
        if (!is_said && !goes_with_any_fight) rows.push_back({.words = row.words, .chance = row.chance});
    };
    std::ranges::for_each(odds.effects, add);
    std::ranges::for_each(odds.events, add);
    std::ranges::stable_sort(rows, std::greater{}, [](const OddsRow& row) { return row.chance.value; });
    return rows;
}

std::string tries_note(const Odds& odds) {
    if (!odds.tries) return "The tries may never end.";
    if (odds.tries->exact && fraction_text(*odds.tries->exact).size() <= longest_fraction_in_a_row)
        return fmt::format("Expected tries: {} = {:.2f}", fraction_text(*odds.tries->exact), odds.tries->value);
    if (odds.tries->exact) return fmt::format("Expected tries: {:.2f}", odds.tries->value);
    return fmt::format("Expected tries: about {:.2f} ({:.2f} to {:.2f})", odds.tries->value, odds.tries->low,
                       odds.tries->high);
}

}  // namespace

std::string chance_text(const Estimate& chance) {
    return chance.exact ? fraction_text(*chance.exact) : percent_text(chance.low) + "-" + percent_text(chance.high);
}

Table rows_as_table(std::string title, const std::vector<OddsRow>& rows) {
    return table_of(std::move(title), rows, {"chance", "percent", "outcome", "message", "effect"},
                    [](const OddsRow& row) { return std::vector<Field>{row.name, row.message, row.effect}; });
}

std::vector<std::string> assumptions_of(const Query& query, const Odds& odds) {
    std::vector<std::string> sentences = query.assumptions;
    if (odds.plays_on) sentences.emplace_back("The game goes on from one try to the next.");
    else if (query.enquiry.repeat)
        sentences.emplace_back(
            "Between tries the feature and the items that are used keep their state.  All else is put back as it was, "
            "and no time passes.");
    else if (query.stress != Stress::fight)
        sentences.emplace_back(
            "Monsters and the clock do not answer the last command.  A death that only a cure could still avert counts "
            "as one.");
    return sentences;
}

std::string method_note(const Odds& odds) {
    const auto is_exact = [](const OddsRow& row) { return row.chance.exact.has_value(); };
    const bool all_exact = std::ranges::all_of(odds.outcomes, is_exact) && std::ranges::all_of(odds.events, is_exact) &&
                           std::ranges::all_of(odds.effects, is_exact);
    if (odds.exact() && all_exact) return "A fraction is exact: it sums every way in which the dice can fall.";
    if (odds.exact())
        return fmt::format("A fraction is exact.  A range is the 95% interval of a sample of {}.",
                           counted(odds.runs_sampled, "run"));
    return fmt::format("Sampled from {}, because {}.  Intervals are at 95%; a fraction is exact.",
                       counted(odds.runs_sampled, "run"), odds.why_sampled);
}

Tables odds_as_tables(const Query& query, const Odds& odds) {
    const bool repeat = query.enquiry.repeat;
    Tables tables{{.title = headline(query, odds)}};
    std::vector<OddsRow> outcomes = odds.outcomes;
    for (OddsRow& row : outcomes) {
        if (row.name == "it comes about") row.words = query.goal_words;
        if (row.name == "the hero gives up") row.words = query.give_up_words;
        // How a fight has gone is in the headline, and its range of changes is anything.
        if (query.stress == Stress::fight) row.effect.clear();
    }
    if (!outcomes.empty()) tables.push_back(rows_in_words(repeat ? "How it ends" : "Outcomes", outcomes));
    if (repeat) tables.push_back({.title = tries_note(odds)});
    if (const std::vector<OddsRow> rows = besides(query, odds); !rows.empty())
        tables.push_back(rows_in_words(repeat ? "On the way, at least once" : "And with these", rows));
    tables.push_back({.title = "Assumptions", .notes = assumptions_of(query, odds)});
    tables.back().notes.push_back(method_note(odds));
    return tables;
}

}  // namespace naiad
