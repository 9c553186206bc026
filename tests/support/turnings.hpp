// What a test of one switch of a ruleset is made of.
#pragma once

#include <ostream>
#include <vector>

#include "support/experiments.hpp"
#include "support/item_scenes.hpp"

namespace naiad::turnings {

inline constexpr double never = 0;
inline constexpr double always = 1;

struct Turning {
    std::string_view key;
    std::string_view value;
    Experiment experiment;
    Fact fact;
    double before = never;
    double after = always;
    int runs = 250;
};

inline std::ostream& operator<<(std::ostream& stream, const Turning& turning) { return stream << turning.value; }

/// Every file of turnings adds its own, before the tests are listed.
inline std::vector<std::vector<Turning> (*)()>& parts() {
    static std::vector<std::vector<Turning> (*)()> all;
    return all;
}

/// For a constant in such a file.
inline bool add_parts(std::initializer_list<std::vector<Turning> (*)()> more) noexcept {
    parts().insert(parts().end(), more);
    return true;
}

}  // namespace naiad::turnings
