#pragma once

#include <optional>
#include <vector>

#include "base/dice.hpp"

namespace naiad {

inline constexpr int heaviest_match = 1 << 20;

/// Gives each row a column of its own, with a chance in proportion to the product of their weights. A weight is from 0
/// to `heaviest_match`, and the rows are of one length. Nothing if every way has a weight of 0 in it.
std::optional<std::vector<int>> draw_matching(const std::vector<std::vector<int>>& weights, Stream& stream);

}  // namespace naiad
