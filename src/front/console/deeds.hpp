// What can be done where the hero stands, and with a thing in the pack.
#pragma once

#include <string_view>
#include <vector>
#include "protocol/command.hpp"
#include "protocol/view.hpp"

namespace naiad {

struct Suggestion {
    std::string_view command;  // its name in the `command_table`
    std::string_view deed;
};

/// The likeliest first.
std::vector<Suggestion> deeds_here(const View& view);

struct KeyedDeed {
    char key = 0;
    std::string_view deed;
    Verb verb{};
};

std::vector<KeyedDeed> deeds_with(const PackEntry& item);
/// For a square beside the hero.
std::vector<KeyedDeed> deeds_towards(const Cell& cell);

}  // namespace naiad
