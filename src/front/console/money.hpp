// What the hero has and owes, in words.
#pragma once

#include "protocol/view.hpp"

namespace naiad {

/// For `$`.
std::string purse_text(const View& view);

/// For `I u`: each unpaid item with its price, and the total if there are several.
std::vector<std::string> unpaid_lines(const View& view);

}  // namespace naiad
