// The best play for a hero who knows only what has been heard so far.
#pragma once

#include <map>

#include "session/advice/plan.hpp"

namespace naiad {

/// What to do with one state of knowledge, and the one that each hearing leads to. A hearing that cannot come, or after
/// which there is no further try, is not listed.
struct Decision {
    std::size_t tactic = 0;
    std::map<std::size_t, Onward> onward;
};

/// They begin with the first, and are none if it is best to do nothing. A death costs `price_of_death`, where the goal
/// is worth 1. Between equals, less harm decides, and then fewer tries.
std::vector<Decision> best_decisions(const Model& model, double price_of_death);

}  // namespace naiad
