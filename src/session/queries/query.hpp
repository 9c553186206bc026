#pragma once

#include "session/odds/enquiry.hpp"

namespace naiad {

// What the first line of the answer is about.
NAIAD_ENUM(Stress, std::uint8_t, safety, goal, tries, fight)

/// An enquiry, with what it takes to put its answer into words.
struct Query {
    Scene scene;  // before it is split into possibilities
    Enquiry enquiry;
    Stress stress = Stress::safety;
    std::string goal_words;  // a clause
    std::string give_up_words;
    std::vector<std::string> assumptions;

    void aim_at(std::string_view event);
};

}  // namespace naiad
