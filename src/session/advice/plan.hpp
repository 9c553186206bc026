// A way to play that fits in a few lines, and what comes of it.
#pragma once

#include "session/advice/model.hpp"

namespace naiad {

/// A step of the plan, or nothing for "stop".
using Onward = std::optional<std::size_t>;

struct Cue {
    std::string message;
    Onward onward;
};

struct PlanStep {
    std::size_t tactic = 0;
    std::vector<Cue> cues;  // the first whose message was heard counts
    Onward otherwise;

    Onward after(const Heard& heard) const;
};

/// It begins with its first step, and ends by itself with the goal, the hero's death or the loss of the feature.
struct Plan {
    std::vector<PlanStep> steps;  // none if it is best to do nothing
    std::optional<int> most_tries;
};

inline Plan always(std::size_t tactic) { return {.steps = {{.tactic = tactic, .otherwise = 0}}}; }

struct Forecast {
    double success = 0;        // for a hero who gets away from all that appears
    double success_alive = 0;  // for one who fights it
    double tries = 0;
    Hazards hazards;  // each at least once, for the one who fights
};

/// After no try, one try and so on, until the plan has all but surely ended.
std::vector<Forecast> forecasts_for(const Model& model, const Plan& plan);

Fraction exact_success(const Model& model, const Plan& plan);

/// Plays it once with real dice, and returns whether it has reached the goal.
bool follow(const Dilemma& dilemma, const Possibility& possibility, const Plan& plan, std::uint64_t seed);

}  // namespace naiad
