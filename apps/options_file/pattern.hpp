#pragma once

#include <string>
#include "player/options/pattern_list.hpp"

namespace naiad {

inline constexpr std::size_t longest_pattern = 1000;

/// Matches where the pattern does either as a regular expression or as a glob, since players' files have both and do
/// not say which. It takes time in proportion to the text, whatever the pattern. Throws `OptionError`.
Matcher compile_pattern(const std::string& pattern);

}  // namespace naiad
