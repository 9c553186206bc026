// A table of what may happen, with the odds in plain sight.
#pragma once

#include <span>

#include "world/play/play.hpp"

namespace naiad {

template <class... Context>
struct Outcome {
    int weight = 0;
    std::string_view event;
    void (*happen)(Play&, Context...) = nullptr;  // null if nothing does
};

constexpr int total_weight(const auto& outcomes) {
    int total = 0;
    for (const auto& outcome : outcomes) total += outcome.weight;
    return total;
}

void bring_about(Play& play, const auto& outcome, auto&&... context) {
    play.note(outcome.event);
    if (outcome.happen != nullptr) outcome.happen(play, context...);
}

/// Rolls one of the outcomes and brings it about.
void resolve(Play& play, const auto& outcomes, auto&&... context) {
    bring_about(play, play.dice.weighted(outcomes), context...);
}

}  // namespace naiad
