// How well each kind of item would explain a clue.
#pragma once

#include "lore/editions/ruleset.hpp"
#include "protocol/clue.hpp"

namespace naiad {

/// For each of the kinds, in proportion to the chance that it would have given the clue. 0 rules it out.
/// The text of a clue may be a whole message, or just some of its words.
std::vector<double> likelihoods(const Clue& clue, std::span<const ItemKind> kinds, const Ruleset& rules);

}  // namespace naiad
