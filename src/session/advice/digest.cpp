#include "session/advice/digest.hpp"

#include <algorithm>
#include <set>

namespace naiad {
namespace {

using Ways = std::map<std::size_t, Onward>;  // by hearing

bool agree(const Ways& one, const Ways& other) {
    return std::ranges::all_of(
        one, [&](const auto& way) { return !other.contains(way.first) || other.at(way.first) == way.second; });
}

/// Splits groups of decisions until those of each group go on to the same groups.
std::vector<Decision> merged(const std::vector<Decision>& decisions) {
    std::vector<std::size_t> groups(decisions.size());
    for (std::size_t count = 1;;) {
        std::vector<Decision> steps;
        std::vector<std::size_t> origins;  // of each step, the group that it is a part of
        std::vector<std::size_t> regrouped;
        for (std::size_t index = 0; index < decisions.size(); ++index) {
            Decision own = decisions[index];
            for (auto& [heard, onward] : own.onward) onward = onward ? Onward(groups[*onward]) : std::nullopt;
            std::size_t step = 0;
            while (step < steps.size() && !(origins[step] == groups[index] && steps[step].tactic == own.tactic &&
                                            agree(own.onward, steps[step].onward)))
                ++step;
            if (step == steps.size()) {
                steps.push_back(own);
                origins.push_back(groups[index]);
            }
            steps[step].onward.merge(own.onward);
            regrouped.push_back(step);
        }
        if (steps.size() == count) return steps;
        count = steps.size();
        groups = std::move(regrouped);
    }
}

/// The message that settles the most of those that do not go the usual way, and misleads about none.
std::optional<Cue> best_cue(const Model& model, const Ways& ways, Onward usual) {
    std::map<std::string, std::multiset<Onward>> tallies;
    for (const auto& [heard, onward] : ways) {
        for (const std::string& message : model.hearings[heard]) tallies[message].insert(onward);
    }
    std::optional<Cue> best;
    std::pair<bool, std::size_t> best_rank;
    for (const auto& [message, onwards] : tallies) {
        const std::pair rank{*onwards.begin() != usual, onwards.size()};
        if (*onwards.begin() != *onwards.rbegin() || rank <= best_rank) continue;
        best = {message, *onwards.begin()};
        best_rank = rank;
    }
    return best;
}

/// Nothing if no list of messages tells the hearings apart.
std::optional<PlanStep> step_with(const Model& model, Decision decision, Onward usual) {
    PlanStep step{.tactic = decision.tactic, .otherwise = usual};
    while (std::ranges::any_of(decision.onward, [&](const auto& way) { return way.second != usual; })) {
        const std::optional<Cue> cue = best_cue(model, decision.onward, usual);
        if (!cue) return std::nullopt;
        step.cues.push_back(*cue);
        std::erase_if(decision.onward, [&](const auto& way) {
            return std::ranges::binary_search(model.hearings[way.first], cue->message);
        });
    }
    return step;
}

PlanStep shortest_step(const Model& model, const Decision& decision) {
    std::set<Onward> onwards;
    for (const auto& [heard, onward] : decision.onward) onwards.insert(onward);
    std::optional<PlanStep> shortest;
    for (const Onward& usual : onwards) {
        const std::optional<PlanStep> step = step_with(model, decision, usual);
        if (step && (!shortest || step->cues.size() < shortest->cues.size())) shortest = step;
    }
    return shortest.value_or(PlanStep{.tactic = decision.tactic});
}

}  // namespace

Plan plan_from(const Model& model, const std::vector<Decision>& decisions) {
    Plan plan;
    if (decisions.empty()) return plan;
    for (const Decision& step : merged(decisions)) plan.steps.push_back(shortest_step(model, step));
    return plan;
}

}  // namespace naiad
