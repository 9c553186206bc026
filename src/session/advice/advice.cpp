#include "session/advice/advice.hpp"

#include <algorithm>
#include <cmath>

#include "session/advice/digest.hpp"
#include "session/odds/survey.hpp"

namespace naiad {
namespace {

constexpr std::size_t most_steps = 6;
constexpr std::size_t most_cues = 8;
constexpr int games_to_estimate = 10'000;
constexpr std::uint64_t seeds_compared = 3;
/// The first only breaks ties. Each of the others gives the best plan for some bound on the chance of death.
constexpr double prices_of_death[] = {1e-6, 0.01, 0.03, 0.1, 0.3, 1, 3, 10, 30, 100};

struct Contender {
    Plan plan;
    Forecast forecast;
};

bool is_short(const Plan& plan) {
    return plan.steps.size() <= most_steps &&
           std::ranges::all_of(plan.steps, [](const PlanStep& step) { return step.cues.size() <= most_cues; });
}

bool is_better(const Forecast& one, const Forecast& other) {
    constexpr double noise = 1e-9;
    for (const double lead : {one.success - other.success, other.hazards[Hazard::death] - one.hazards[Hazard::death],
                              other.hazards[Hazard::harm] - one.hazards[Hazard::harm], other.tries - one.tries}) {
        if (std::abs(lead) > noise) return lead > 0;
    }
    return false;
}

/// With as many tries as the bound allows.
Contender cut_short(const Model& model, Plan plan, double most_death) {
    const std::vector<Forecast> forecasts = forecasts_for(model, plan);
    const auto too_far = std::ranges::find_if(
        forecasts, [=](const Forecast& one) { return one.hazards[Hazard::death] > most_death + 1e-12; });
    if (too_far != forecasts.end()) plan.most_tries = static_cast<int>(too_far - forecasts.begin()) - 1;
    return {std::move(plan), *(too_far - 1)};
}

/// The other tactics are left with no commands, so that they lead to no states of their own.
Dilemma only_what_is_used(Dilemma dilemma, const Plan& plan) {
    for (std::size_t tactic = 0; tactic < dilemma.tactics.size(); ++tactic) {
        if (std::ranges::find(plan.steps, tactic, &PlanStep::tactic) == plan.steps.end())
            dilemma.tactics[tactic].steps.clear();
    }
    return dilemma;
}

Estimate chance_of(const Dilemma& dilemma, const Model& model, const Plan& plan) {
    if (plan.steps.empty()) return exactly(0);
    if (model.is_walked) {
        const Fraction chance = exact_success(model, plan);
        std::uint64_t seed = 2;
        for (; seed <= seeds_compared; ++seed) {
            const Model other = model_of(only_what_is_used(dilemma, plan), seed, false);
            if (!other.is_walked || exact_success(other, plan) != chance) break;
        }
        if (seed > seeds_compared) return exactly(chance);
    }
    return try_out(dilemma, plan, games_to_estimate);
}

}  // namespace

Advice advise(const Dilemma& dilemma, const Progress& progress) {
    const Model model = model_of(dilemma, 1, true);
    if (progress) progress(0.5);
    Advice advice;
    std::vector<Plan> plans;
    for (const double price : std::span(prices_of_death).first(dilemma.most_death < 1 ? std::size(prices_of_death) : 1))
        plans.push_back(plan_from(model, best_decisions(model, price)));
    for (std::size_t tactic = 0; tactic < dilemma.tactics.size(); ++tactic) {
        const Forecast forecast = forecasts_for(model, plans.emplace_back(always(tactic))).back();
        if (forecast.success > 0) advice.alternatives.push_back({tactic, forecast});
    }

    Contender best;
    for (const Plan& plan : plans) {
        if (!is_short(plan)) continue;
        advice.best_without_bound = std::max(advice.best_without_bound, forecasts_for(model, plan).back().success);
        Contender contender = cut_short(model, plan, dilemma.most_death);
        if (is_better(contender.forecast, best.forecast)) best = std::move(contender);
    }
    std::erase_if(advice.alternatives, [&](const Alternative& other) {
        return !best.plan.steps.empty() && other.tactic == best.plan.steps.front().tactic &&
               !is_better(best.forecast, other.forecast) && !is_better(other.forecast, best.forecast);
    });
    advice.chance = chance_of(dilemma, model, best.plan);
    advice.plan = std::move(best.plan);
    advice.forecast = best.forecast;
    return advice;
}

Estimate try_out(const Dilemma& dilemma, const Plan& plan, int games) {
    const Lottery lottery(dilemma.enquiry);
    int wins = 0;
    for (std::uint64_t seed = first_sample_seed; seed < first_sample_seed + games; ++seed)
        wins += follow(dilemma, lottery.draw(seed), plan, seed) ? 1 : 0;
    return from_sample(wins, 0, games);
}

}  // namespace naiad
