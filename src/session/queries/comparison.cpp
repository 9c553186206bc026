#include "session/queries/comparison.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "protocol/usage.hpp"
#include "session/queries/odds_report.hpp"
#include "session/queries/short_forms.hpp"

namespace naiad {
namespace {

constexpr int depths_listed = 20;
constexpr int highest_enchantment_listed = 5;
constexpr double longest_bar = 40;

/// For the part of the work that is `index` of `parts`.
Progress share_of(const Progress& whole, int index, int parts) {
    if (!whole) return {};
    return [=](double done) { whole((index + done) / parts); };
}

std::string label_text(Axis axis, const Field& label) {
    return axis == Axis::depth ? fmt::format("on level {}", std::get<int>(label))
                               : "under " + std::get<std::string>(label);
}

std::string summary_of(const Comparison& comparison) {
    const auto [lowest, highest] = std::ranges::minmax_element(
        comparison.rows, [](const auto& one, const auto& other) { return one.second.value < other.second.value; });
    const std::string start = "The chance that " + comparison.goal_words;
    if (lowest->second.value == highest->second.value)
        return fmt::format("{} is {} throughout.", start, percent_text(lowest->second.value));
    return fmt::format("{} goes from {} {} to {} {}.", start, percent_text(highest->second.value),
                       label_text(comparison.axis, highest->first), percent_text(lowest->second.value),
                       label_text(comparison.axis, lowest->first));
}

Estimate chance_of_enchantment(OddsRequest request, const std::string& item, int enchantment) {
    request.words = {"wish", fmt::format("{:+} {}", enchantment, item)};
    request.kit = false;
    request.carrying.clear();
    Enquiry enquiry = query_of(request).enquiry;
    enquiry.only_goal = true;
    enquiry.goal = [=](const SceneRun& run) {
        return run.game.level.items.any([&](const Item& had) { return had.enchantment == enchantment; });
    };
    return work_out(enquiry).goal.value();
}

}  // namespace

Comparison compare(const OddsRequest& request, const Progress& progress, const RowMaker& row_for) {
    const Axis axis = request.by.value();
    if (axis == Axis::depth && request.depth) throw UsageError("--by depth excludes --depth");
    if (axis == Axis::rules && request.rules) throw UsageError("--by rules excludes --rules");
    const int count = axis == Axis::depth ? depths_listed : static_cast<int>(known_rulesets().size());
    Comparison all{.axis = axis};
    std::vector<std::string> left_out;
    for (int index = 0; index < count; ++index) {
        OddsRequest one = request;
        if (axis == Axis::depth) one.depth = index + 1;
        else one.rules = known_rulesets()[index];
        try {
            const Comparison row = row_for(one, share_of(progress, index, count));
            const Estimate& chance = row.rows.front().second;
            all.rows.emplace_back(axis == Axis::depth ? Field(index + 1) : Field(known_rulesets()[index].name), chance);
            all.goal_words = row.goal_words;
            if (all.notes.empty() || !chance.exact) all.notes = row.notes;
        } catch (const SceneError& error) {
            left_out.push_back("Left out: " + std::string(error.what()) + ".");
            if (axis == Axis::depth || std::ssize(left_out) == count) throw;
        }
    }
    all.notes.insert(all.notes.end(), left_out.begin(), left_out.end());
    return all;
}

Comparison compare_odds(const OddsRequest& request, const Progress& progress) {
    return compare(request, progress, [](const OddsRequest& one, const Progress& share) {
        const Query query = query_of(one);
        const Odds odds = work_out(query.enquiry, share);
        Comparison row{.goal_words = query.goal_words + (query.enquiry.repeat ? " in the end" : ""),
                       .rows = {{Field(), odds.goal.value()}},
                       .notes = assumptions_of(query, odds)};
        row.notes.push_back(method_note(odds));
        return row;
    });
}

Tables comparison_as_tables(const Comparison& comparison) {
    Table table{.title = summary_of(comparison),
                .columns = {std::string(name_of(comparison.axis)), "chance", "percent", "bar"},
                .notes = comparison.notes};
    double highest = 1e-9;
    for (const auto& [label, chance] : comparison.rows) highest = std::max(highest, chance.value);
    for (const auto& [label, chance] : comparison.rows) {
        const auto length = static_cast<std::size_t>(std::lround(longest_bar * chance.value / highest));
        table.rows.push_back({label, chance_text(chance), percent_text(chance.value), std::string(length, '=')});
    }
    return {table};
}

std::optional<Table> enchantments_compared(const OddsRequest& request) {
    const std::optional<std::string> item = enchantable_wish(request);
    if (!item || request.event || request.says) return std::nullopt;
    Table table{.columns = {"wish for", "chance", "percent", "on average"}};
    double best = 0;
    for (int enchantment = 1; enchantment <= highest_enchantment_listed; ++enchantment) {
        const Estimate chance = chance_of_enchantment(request, *item, enchantment);
        const double average = enchantment * chance.value;
        table.rows.push_back({fmt::format("{:+}", enchantment), chance_text(chance), percent_text(chance.value),
                              fmt::format("{:+.2f}", average)});
        if (average <= best) continue;
        best = average;
        table.title = fmt::format("{:+} gives the most on average, {:+.2f}: you get it {} of the time.", enchantment,
                                  average, rough_percent(chance.value));
    }
    return table;
}

}  // namespace naiad
