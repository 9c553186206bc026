// NetHack's `hilite_status`: colours for the fields of the status lines.
#pragma once

#include <optional>
#include <string>
#include <vector>
#include "base/enum.hpp"
#include "player/options/style.hpp"

namespace naiad {

NAIAD_ENUM(StatusField, std::uint8_t, title, strength, dexterity, constitution, intelligence, wisdom, charisma,
           alignment, score, dungeon_level, gold, hitpoints, hitpoints_max, power, power_max, armor_class,
           experience_level, experience, time, hunger, carrying_capacity, condition)

/// What a field shows at the moment.
struct StatusReading {
    StatusField field{};
    std::string text;
    int value = 0;
    int most = 0;   // for a percentage
    int trend = 0;  // the sign of a recent change
};

class StatusHilites {
public:
    /// Takes one or more rules such as "hitpoints/<=50%/yellow/<=25%/red&bold". Throws `OptionError`.
    void add(std::string_view text);
    std::size_t size() const { return rules_.size(); }
    /// A change goes before a threshold, the nearest threshold before the others, and `always` last.
    std::optional<Style> style_of(const StatusReading& reading) const;

private:
    struct Rule {
        StatusField field{};
        std::string test;
        Style style;
    };
    std::vector<Rule> rules_;
};

}  // namespace naiad
