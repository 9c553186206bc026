// A figure is called exact only if walks with several seeds for the detail dice agree on it, and a sample of real
// rolls does not contradict it.
#include "session/odds/enquiry.hpp"

#include <algorithm>
#include <cmath>
#include <set>

#include "session/odds/survey.hpp"

namespace naiad {
namespace {

constexpr int fewest_walks = 3;
constexpr int most_walks = 12;
constexpr int branches_worth_walking = 4000;
constexpr int tries_to_check = 1000;
constexpr int runs_to_estimate = 10'000;
constexpr int tries_to_estimate = 30'000;
constexpr int fewest_runs = 10;

const Label& goal_label() {
    static const Label label;
    return label;
}

/// None if any walk fails.
std::vector<Walk> take_walks(Survey& survey) {
    std::vector<Walk> walks;
    int branches = 0;
    while (std::ssize(walks) < fewest_walks || (std::ssize(walks) < most_walks && branches < branches_worth_walking)) {
        std::optional<Walk> walk = survey.walk(walks.size() + 1);
        if (!walk) return {};
        branches += walk->branches;
        walks.push_back(std::move(*walk));
    }
    return walks;
}

class Findings {
public:
    Findings(const Enquiry& enquiry, const std::vector<Walk>& walks, const Survey& survey)
        : enquiry_(enquiry), walks_(walks), survey_(survey), sample_(survey.sample()) {}

    Odds odds() const {
        Odds odds{.runs_sampled = sample_.runs};
        if (enquiry_.goal) odds.goal = estimate(goal_label());
        if (enquiry_.repeat) odds.tries = tries();
        const std::set<Label> labels = all_labels();
        const bool lists_outcomes = enquiry_.repeat || !enquiry_.goal;
        for (const Label& label : labels) {
            if (label.kind == LabelKind::outcome && lists_outcomes) odds.outcomes.push_back(row(label));
            const bool listed_already = lists_outcomes && labels.contains({LabelKind::outcome, label.name});
            if (label.kind == LabelKind::event && !listed_already) odds.events.push_back(row(label));
        }
        for (std::vector<OddsRow>* rows : {&odds.outcomes, &odds.events}) {
            std::ranges::stable_sort(*rows, std::greater{}, [](const OddsRow& row) { return row.chance.value; });
        }
        if (!is_exact(odds)) {
            odds.why_sampled = walks_.empty()
                                   ? "the dice can fall in too many ways to walk them all"
                                   : "it turns on details that are not walked, such as a new monster's make-up";
        }
        return odds;
    }

private:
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
        const Portrait* portrait = survey_.portrait(label.name);
        if (portrait == nullptr) return {.name = label.name, .chance = estimate(label)};
        return {.name = label.name,
                .chance = estimate(label),
                .message = portrait->message(),
                .effect = portrait->effect()};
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

Odds work_out(const Enquiry& enquiry, const Progress& progress) {
    Survey survey(enquiry, progress);
    const std::vector<Walk> walks = take_walks(survey);
    if (!walks.empty()) survey.sample_until(tries_to_check, tries_to_check);
    if (survey.sample().runs > 0) {
        Odds odds = Findings(enquiry, walks, survey).odds();
        // "Never" is the answer that a rare detail most easily overturns, so it has to stand the large sample too.
        if (odds.exact() && !(odds.goal && odds.goal->value == 0)) return odds;
    }
    survey.sample_until(runs_to_estimate, tries_to_estimate);
    if (survey.sample().runs < fewest_runs) {
        throw SceneError(
            "the scene is too long to give odds for: ten runs of it are more work than one answer may take");
    }
    return Findings(enquiry, walks, survey).odds();
}

}  // namespace naiad
