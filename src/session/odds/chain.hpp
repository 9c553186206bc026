// Repeated tries as an absorbing Markov chain, solved in fractions.
#pragma once

#include <map>
#include <optional>
#include <vector>

#include "session/odds/trial.hpp"

namespace naiad {

/// One way for a try to go.
struct Transition {
    std::vector<Label> labels;
    std::optional<std::size_t> to;  // nothing if there is no further try

    auto operator<=>(const Transition&) const = default;
};

/// For each state, its transitions with their chances. It starts in state 0.
using Chain = std::vector<std::map<Transition, Fraction>>;

/// For each label of the chain, the chance of meeting it at least once.
std::map<Label, Fraction> chances_of_labels(const Chain& chain);

/// Nothing if the chain may go on for ever.
std::optional<Fraction> expected_tries(const Chain& chain);

}  // namespace naiad
