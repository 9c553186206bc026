// What is said about the dungeon.
#pragma once

#include <span>
#include <string_view>

namespace naiad {

/// These are true of Naiad under its default rules.
std::span<const std::string_view> true_rumours();
std::span<const std::string_view> false_rumours();
/// What the Oracle tells those who pay well, the most needful first.
std::span<const std::string_view> great_oracles();

/// What strangers scrawl on floors.
std::span<const std::string_view> sayings();

/// What a letter of an engraving looks like with a stroke gone.
char blurred(char letter);

}  // namespace naiad
