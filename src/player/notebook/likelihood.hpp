// How well each kind of item would explain a clue.
#pragma once

#include "lore/editions/ruleset.hpp"
#include "protocol/clue.hpp"

namespace naiad {

/// In proportion to the chance that this kind would have given the clue. 0 rules it out.
double likelihood(const Clue& clue, ItemKind kind, const Ruleset& rules);

}  // namespace naiad
