#include "session/advice/plan.hpp"

#include <algorithm>
#include <map>
#include <tuple>

#include "session/odds/chain.hpp"

namespace naiad {
namespace {

constexpr int most_tries_followed = 3000;
constexpr double negligible = 1e-13;

/// How much of all the chance is in one state at one step.
struct Mass {
    double all = 0;
    Hazards spared;  // alive, and not yet met by that hazard
};

using Situation = std::pair<std::size_t, std::size_t>;  // a state and a step
using Masses = std::map<Situation, Mass>;

void advance(const Mass& now, const Turnout& turnout, Forecast& forecast, Mass* next) {
    const double survival = 1 - turnout.hazards[Hazard::death];
    forecast.tries += now.all * turnout.share;
    if (turnout.wins) {
        forecast.success += now.all * turnout.share;
        forecast.success_alive += now.spared[Hazard::death] * turnout.share * survival;
    }
    if (next != nullptr) next->all += now.all * turnout.share;
    for (const Hazard hazard : all_of<Hazard>) {
        const double exposed = now.spared[hazard] * turnout.share;
        forecast.hazards[hazard] += exposed * turnout.hazards[hazard];
        if (next != nullptr)
            next->spared[hazard] += exposed * (1 - turnout.hazards[hazard]) * (hazard == Hazard::death ? 1 : survival);
    }
}

/// By step and hearing.
std::vector<std::vector<Onward>> ways_on(const Model& model, const Plan& plan) {
    std::vector<std::vector<Onward>> ways;
    for (const PlanStep& step : plan.steps) {
        std::vector<Onward>& of_step = ways.emplace_back();
        for (const Heard& heard : model.hearings) of_step.push_back(step.after(heard));
    }
    return ways;
}

}  // namespace

Onward PlanStep::after(const Heard& heard) const {
    const auto cue =
        std::ranges::find_if(cues, [&](const Cue& one) { return std::ranges::binary_search(heard, one.message); });
    return cue == cues.end() ? otherwise : cue->onward;
}

std::vector<Forecast> forecasts_for(const Model& model, const Plan& plan) {
    std::vector<Forecast> forecasts(1);
    if (plan.steps.empty()) return forecasts;
    const std::vector<std::vector<Onward>> ways = ways_on(model, plan);
    Masses now;
    for (const auto& [state, weight] : model.starts) {
        Mass& mass = now[{state, 0}];
        mass.spared.values.fill(mass.all = weight.convert_to<double>());
    }
    while (!now.empty() && std::ssize(forecasts) <= plan.most_tries.value_or(most_tries_followed)) {
        Forecast forecast = forecasts.back();
        Masses next;
        for (const auto& [situation, mass] : now) {
            const auto [state, step] = situation;
            for (const Turnout& turnout : model.turnouts[state][plan.steps[step].tactic]) {
                const Onward& onward = ways[step][turnout.heard];
                advance(mass, turnout, forecast, turnout.to && onward ? &next[{*turnout.to, *onward}] : nullptr);
            }
        }
        forecasts.push_back(forecast);
        std::erase_if(next, [](const auto& entry) { return entry.second.all < negligible; });
        now = std::move(next);
    }
    return forecasts;
}

Fraction exact_success(const Model& model, const Plan& plan) {
    if (plan.steps.empty()) return 0;
    using Position = std::tuple<std::size_t, std::size_t, int>;  // a state, a step, and the tries so far if they count
    std::map<Position, std::size_t> numbers;
    std::vector<Position> places(1);  // the first stands for the draw of the start
    const auto number_of = [&](const Position& place) {
        const auto [entry, is_new] = numbers.try_emplace(place, places.size());
        if (is_new) places.push_back(place);
        return entry->second;
    };
    Chain chain(1);
    for (const auto& [state, weight] : model.starts) chain.front()[{.to = number_of({state, 0, 0})}] += weight;
    while (chain.size() < places.size()) {
        const auto [state, step, tries] = places[chain.size()];
        auto& transitions = chain.emplace_back();
        for (const Turnout& turnout : model.turnouts[state][plan.steps[step].tactic]) {
            Transition transition{.labels = std::vector<Label>(turnout.wins ? 1 : 0)};
            const Onward onward = plan.steps[step].after(model.hearings[turnout.heard]);
            if (turnout.to && onward && tries + 1 != plan.most_tries)
                transition.to = number_of({*turnout.to, *onward, plan.most_tries ? tries + 1 : 0});
            transitions[transition] += turnout.chance;
        }
    }
    return chances_of_labels(chain)[Label{}];
}

bool follow(const Dilemma& dilemma, const Possibility& possibility, const Plan& plan, std::uint64_t seed) {
    Trial trial(dilemma.enquiry, possibility, seed);
    Carryover carryover = trial.first_carryover();
    Onward step = plan.steps.empty() ? Onward{} : 0;
    for (int tries = 0; step && tries < plan.most_tries.value_or(most_tries_followed); ++tries) {
        Verdict verdict = trial.attempt(carryover, {}, dilemma.tactics[plan.steps[*step].tactic].steps);
        if (verdict.finish == Finish::final) return verdict.reaches_goal;
        carryover = std::move(verdict.next);
        step = plan.steps[*step].after(heard_in(trial.last_run()));
    }
    return false;
}

}  // namespace naiad
