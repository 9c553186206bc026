// A figure is called exact only if walks with several seeds for the detail dice agree on it, and a sample of real
// rolls does not contradict it.
#include "session/odds/enquiry.hpp"

#include <algorithm>
#include <cmath>
#include <set>

#include "base/text.hpp"
#include "session/odds/events.hpp"
#include "session/odds/survey.hpp"

namespace naiad {
namespace {

constexpr int fewest_walks = 3;
constexpr int fewest_runs = 10;

struct Budget {
    int most_walks;
    int branches_worth_walking;  // beyond the fewest walks
    int most_branches;           // in one walk
    int most_with_details;
    int tries_to_check;
    int runs_to_estimate;
    int tries_to_estimate;
    std::int64_t work;  // in the units of a `Meter`
};

constexpr EnumArray<Effort, Budget> budgets{{{
    {12, 4000, 100'000, 12'000, 1000, 10'000, 30'000, 50'000'000},
    {6, 1000, 4000, 1000, 400, 2000, 4000, 6'000'000},
    {3, 0, 4000, 0, 100, 500, 1000, 4'000'000},
}}};

const Label& goal_label() {
    static const Label label;
    return label;
}

/// None if any walk fails.
std::vector<Walk> take_walks(Survey& survey, const Budget& budget, Walked walked) {
    const int most_branches = walked == Walked::main_dice ? budget.most_branches : budget.most_with_details;
    std::vector<Walk> walks;
    int branches = 0;
    while (std::ssize(walks) < fewest_walks ||
           (std::ssize(walks) < budget.most_walks && branches < budget.branches_worth_walking)) {
        std::optional<Walk> walk = survey.walk(walks.size() + 1, walked, most_branches);
        if (!walk) return {};
        branches += walk->branches;
        walks.push_back(std::move(*walk));
    }
    return walks;
}

Spread spread_of(std::vector<int> values) {
    std::ranges::sort(values);
    return {values[values.size() / 10], values[values.size() / 2], values[values.size() * 9 / 10]};
}

std::string words_for(const Label& label) {
    const bool is_of_events =
        label.kind == LabelKind::event || (label.kind == LabelKind::outcome && tells_outcome(label.name));
    if (!is_of_events) return label.name;
    std::vector<std::string> clauses;
    for (const std::string& event : split(label.name, ", then ")) clauses.push_back(event_words(event));
    return joined(clauses, ", then ");
}

class Findings {
public:
    Findings(const Enquiry& enquiry, const std::vector<Walk>& walks, const Survey& survey)
        : enquiry_(enquiry), walks_(walks), survey_(survey), sample_(survey.sample()) {}

    Odds odds() const {
        Odds odds{.harm = estimate({LabelKind::harm}),
                  .death = estimate({LabelKind::death}),
                  .runs_sampled = sample_.runs,
                  .plays_on = sample_.plays_on};
        if (enquiry_.goal) odds.goal = estimate(goal_label());
        if (enquiry_.repeat) odds.tries = tries();
        if (!sample_.turns.empty())
            odds.cost = {spread_of(sample_.turns), spread_of(sample_.wounds), spread_of(sample_.hit_points)};
        add_rows(odds);
        if (!is_exact(odds)) odds.why_sampled = why_sampled();
        return odds;
    }

private:
    std::string why_sampled() const {
        const bool is_battle = std::ranges::any_of(enquiry_.possibilities.front().scene.steps, &Step::to_the_end);
        if (is_battle) return "a fight can go too many ways to walk them all";
        if (starts_by_chance(enquiry_)) return "the start is itself a matter of chance";
        if (walks_.empty()) return "the dice can fall in too many ways to walk them all";
        return "it turns on details that are not walked, such as a new monster's make-up";
    }

    void add_rows(Odds& odds) const {
        const std::set<Label> labels = all_labels();
        for (const Label& label : labels) {
            if (label.kind == LabelKind::outcome) odds.outcomes.push_back(row(label));
            if (label.kind == LabelKind::effect) odds.effects.push_back(row(label));
            if (label.kind == LabelKind::event && !labels.contains({LabelKind::outcome, label.name}))
                odds.events.push_back(row(label));
        }
        for (std::vector<OddsRow>* rows : {&odds.outcomes, &odds.events, &odds.effects})
            std::ranges::stable_sort(*rows, std::greater{}, [](const OddsRow& row) { return row.chance.value; });
    }

    std::set<Label> all_labels() const {
        std::set<Label> labels;
        for (const auto& [label, hits] : sample_.hits) labels.insert(label);
        for (const Walk& walk : walks_) {
            for (const auto& [label, chance] : walk.chances) labels.insert(label);
        }
        return labels;
    }

    Estimate estimate(const Label& label) const {
        const auto chance_in = [&](const Walk& walk) {
            return walk.chances.contains(label) ? walk.chances.at(label) : Fraction{};
        };
        const int hits = sample_.hits_of(label);
        if (!walks_.empty()) {
            const Fraction chance = chance_in(walks_.front());
            const bool agreed =
                std::ranges::all_of(walks_, [&](const Walk& walk) { return chance_in(walk) == chance; });
            if (agreed && !contradicts(chance, hits, sample_.undecided(label), sample_.runs)) return exactly(chance);
        }
        return from_sample(hits, sample_.undecided(label), sample_.runs);
    }

    std::optional<Estimate> tries() const {
        if (!walks_.empty() &&
            std::ranges::all_of(walks_, [&](const Walk& walk) { return walk.tries == walks_.front().tries; })) {
            const std::optional<Fraction>& agreed = walks_.front().tries;
            return agreed ? std::optional(exactly(*agreed)) : std::nullopt;
        }
        if (sample_.runs_cut > 0) return std::nullopt;
        const double mean = static_cast<double>(sample_.tries) / sample_.runs;
        const double margin =
            1.96 * std::sqrt(std::max(0.0, sample_.tries_squared / sample_.runs - mean * mean) / sample_.runs);
        return Estimate{.value = mean, .low = mean - margin, .high = mean + margin};
    }

    OddsRow row(const Label& label) const {
        OddsRow row{.name = label.name, .words = words_for(label), .chance = estimate(label), .tone = label.tone};
        const Portrait* portrait = label.kind == LabelKind::effect ? nullptr : survey_.portrait(label.name);
        if (portrait == nullptr) return row;
        row.message = portrait->message();
        row.effect = portrait->effect();
        row.sources = portrait->sources();
        return row;
    }

    static bool is_exact(const Odds& odds) {
        if (odds.goal) return odds.goal->exact.has_value();
        const auto exact = [](const OddsRow& row) { return row.chance.exact.has_value(); };
        return std::ranges::all_of(odds.outcomes, exact) && std::ranges::all_of(odds.events, exact);
    }

    const Enquiry& enquiry_;
    const std::vector<Walk>& walks_;
    const Survey& survey_;
    const Sample& sample_;
};

}  // namespace

bool starts_by_chance(const Enquiry& enquiry) {
    const auto is_drawn = [](const Possibility& possibility) {
        const Scene& scene = possibility.scene;
        const auto has_unknown = [](const Placement& place) {
            return std::ranges::any_of(place.items, &SceneItem::unknown);
        };
        return scene.hero.since_prayer || std::ranges::any_of(scene.hero.carrying, &SceneItem::unknown) ||
               std::ranges::any_of(scene.placements, has_unknown) ||
               std::ranges::any_of(scene.steps, &Step::to_the_end);
    };
    return enquiry.only_sampled || std::ranges::any_of(enquiry.possibilities, is_drawn);
}

Odds work_out(const Enquiry& enquiry, const Progress& progress) {
    const Budget& budget = budgets[enquiry.effort];
    Survey survey(enquiry, progress, budget.work);
    std::vector<Walk> walks;
    if (!starts_by_chance(enquiry)) walks = take_walks(survey, budget, Walked::main_dice);
    if (!walks.empty()) {
        if (std::vector<Walk> deeper = take_walks(survey, budget, Walked::details_too); !deeper.empty())
            walks = std::move(deeper);
        survey.sample_until(budget.tries_to_check, budget.tries_to_check);
    }
    if (survey.sample().runs > 0) {
        Odds odds = Findings(enquiry, walks, survey).odds();
        // "Never" is the answer that a rare detail most easily overturns, so it has to stand the large sample too.
        if (odds.exact() && !(odds.goal && odds.goal->value == 0)) return odds;
    }
    survey.sample_until(budget.runs_to_estimate, budget.tries_to_estimate);
    if (survey.sample().runs < (enquiry.effort == Effort::full ? fewest_runs : 1)) {
        throw SceneError(
            "the scene is too long to give odds for: ten runs of it are more work than one answer may take");
    }
    return Findings(enquiry, walks, survey).odds();
}

}  // namespace naiad
