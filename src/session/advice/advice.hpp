// The best way to a goal, over the rules that play. docs/odds.md describes the method.
#pragma once

#include "session/advice/plan.hpp"

namespace naiad {

struct Alternative {
    std::size_t tactic = 0;  // which is kept to, whatever is heard
    Forecast forecast;
};

struct Advice {
    Plan plan;
    Estimate chance;
    Forecast forecast;
    std::vector<Alternative> alternatives;
    double best_without_bound = 0;  // the chance, if any risk of death will do
};

/// Throws `SceneError`.
Advice advise(const Dilemma& dilemma, const Progress& progress = {});

/// The share of that many games, with real dice, in which the plan reaches the goal.
Estimate try_out(const Dilemma& dilemma, const Plan& plan, int games);

}  // namespace naiad
