// A request for advice as people put it: a feature or a scene, and what they want of it.
#pragma once

#include "session/advice/dilemma.hpp"
#include "session/queries/odds_request.hpp"

namespace naiad {

struct AdviceRequest : OddsRequest {
    std::optional<std::string> want;
    std::optional<std::string> risk;

    void all_flags(auto&& visit) {
        visit.text("want", "wish, excalibur or attributes of a fountain; ring or identify of a sink; or any event",
                   want);
        visit.text("risk", "The highest chance of death to accept, such as 5% or 0.05", risk);
        flags(visit);
    }
};

struct Consultation {
    Dilemma dilemma;
    Query query;  // for its words
};

/// Throws `UsageError` or `SceneError`.
Consultation consultation_of(const AdviceRequest& request);

}  // namespace naiad
