// What is said about the dungeon.
#pragma once

#include <span>
#include <string_view>

namespace naiad {

struct Hearsay {
    std::span<const std::string_view> truths;
    std::span<const std::string_view> lies;
    std::span<const std::string_view> oracles;  // for those who pay well, the most needful first

    std::span<const std::string_view> rumours(bool true_ones) const { return true_ones ? truths : lies; }
};

/// Its truths are true of Naiad under its default rules.
Hearsay usual_hearsay();

/// What strangers scrawl on floors.
std::span<const std::string_view> sayings();

/// What a letter of an engraving looks like with a stroke gone.
char blurred(char letter);

}  // namespace naiad
