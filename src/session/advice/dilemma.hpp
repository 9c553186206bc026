// A choice between things to try, again and again, for one goal.
#pragma once

#include "session/odds/enquiry.hpp"

namespace naiad {

/// One thing that the hero may do at each try.
struct Tactic {
    std::string words;  // an order: "Drink"
    std::vector<Step> steps;
};

struct Dilemma {
    Enquiry enquiry;  // it repeats, and its scenes have the commands of all the tactics
    std::vector<Tactic> tactics;
    double most_death = 1;
};

// `harm` is any of the others, or any injury.
NAIAD_ENUM(Hazard, std::uint8_t, death, curse, rust, theft, monsters, harm)
using Hazards = EnumArray<Hazard, double>;

/// The messages of one try, sorted.
using Heard = std::vector<std::string>;
Heard heard_in(const SceneRun& run);

}  // namespace naiad
