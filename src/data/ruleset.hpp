// The figures on which editions of the game differ. A rule reads them here and never asks which edition it is in.
#pragma once

#include <string_view>

#include "base/dice.hpp"
#include "base/enum.hpp"

namespace naiad {

NAIAD_ENUM(Rules, std::uint8_t, nethack_3_6)

struct Ruleset {
    std::string_view name;
    Chance magic_fountain{1, 7};
    Chance excalibur{1, 6};
    int demon_wish_percent = 20;  // less one for each level of difficulty
    Chance ring_returned{1, 20};
    Chance ring_buried{1, 5};  // of those not returned
};

inline constexpr EnumArray<Rules, Ruleset> ruleset_table{{{{.name = "3.6"}}}};

constexpr const Ruleset& info(Rules rules) { return ruleset_table[rules]; }

constexpr std::optional<Rules> rules_named(std::string_view name) {
    for (const Rules rules : all_of<Rules>) {
        if (info(rules).name == name) return rules;
    }
    return std::nullopt;
}

}  // namespace naiad
