// All the ways that each tactic can turn out in each state, found by walking the rules.
#pragma once

#include "session/advice/dilemma.hpp"

namespace naiad {

struct Turnout {
    Fraction chance;
    double share = 0;  // the same, for quick sums
    bool wins = false;
    std::optional<std::size_t> to;  // the next state, if there can be another try
    std::size_t heard = 0;          // an index into `Model::hearings`
    Hazards hazards;
};

/// A state is a possibility with what earlier tries have left of its features and items. The hero need not know it.
struct Model {
    std::vector<std::pair<std::size_t, Fraction>> starts;
    std::vector<std::vector<std::vector<Turnout>>> turnouts;  // by state and tactic
    std::vector<Heard> hearings;
    bool is_walked = true;  // else some of it is from a sample
};

/// Without hazards it is much less work. Throws `SceneError` if the dilemma is too large, or has a monster as a target.
Model model_of(const Dilemma& dilemma, std::uint64_t seed, bool with_hazards);

}  // namespace naiad
