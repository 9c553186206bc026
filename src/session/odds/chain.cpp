#include "session/odds/chain.hpp"

#include <algorithm>
#include <utility>

namespace naiad {
namespace {

/// A state's value is `constant` plus the values of other states, each times its share.
struct Equation {
    Fraction constant;
    std::map<std::size_t, Fraction> shares;
};

/// Rewrites a state's equation so that it does not refer to itself. A state with no way out is worth nothing.
void remove_loop(Equation& equation, std::size_t state) {
    const auto loop = equation.shares.extract(state);
    if (!loop || loop.mapped() == 1) return;
    const Fraction way_out = 1 - loop.mapped();
    equation.constant /= way_out;
    for (auto& [other, share] : equation.shares) share /= way_out;
}

/// The value of state 0, by substituting the other states away from the last to the first.
Fraction solve(std::vector<Equation> equations) {
    while (true) {
        const std::size_t state = equations.size() - 1;
        Equation last = std::move(equations.back());
        equations.pop_back();
        remove_loop(last, state);
        if (state == 0) return last.constant;
        for (Equation& equation : equations) {
            const auto use = equation.shares.extract(state);
            if (!use) continue;
            equation.constant += use.mapped() * last.constant;
            for (const auto& [other, share] : last.shares) equation.shares[other] += use.mapped() * share;
        }
    }
}

/// The chance of taking a transition that passes the test, sooner or later.
Fraction chance_of_taking(const Chain& chain, const auto& test) {
    std::vector<Equation> equations(chain.size());
    for (std::size_t state = 0; state < chain.size(); ++state) {
        for (const auto& [transition, chance] : chain[state]) {
            if (test(transition)) equations[state].constant += chance;
            else if (transition.to) equations[state].shares[*transition.to] += chance;
        }
    }
    return solve(std::move(equations));
}

}  // namespace

std::map<Label, Fraction> chances_of_labels(const Chain& chain) {
    std::map<Label, Fraction> chances;
    bool loops = false;
    for (const auto& transitions : chain) {
        for (const auto& [transition, chance] : transitions) {
            loops = loops || transition.to;
            for (const Label& label : transition.labels) chances[label] += chance;
        }
    }
    if (!loops) return chances;
    for (auto& entry : chances) {
        entry.second = chance_of_taking(chain, [&](const Transition& transition) {
            return std::ranges::find(transition.labels, entry.first) != transition.labels.end();
        });
    }
    return chances;
}

std::optional<Fraction> expected_tries(const Chain& chain) {
    if (chance_of_taking(chain, [](const Transition& transition) { return !transition.to; }) != 1) return std::nullopt;
    std::vector<Equation> equations(chain.size(), {.constant = 1});
    for (std::size_t state = 0; state < chain.size(); ++state) {
        for (const auto& [transition, chance] : chain[state]) {
            if (transition.to) equations[state].shares[*transition.to] += chance;
        }
    }
    return solve(std::move(equations));
}

}  // namespace naiad
