// The figures of what the hero has recognised, in a line each.
#pragma once

#include <string>
#include "lore/editions/ruleset.hpp"
#include "protocol/view.hpp"

namespace naiad {

/// "level 0, speed 12, AC 7; bite 1d2"
std::string facts_of(const SpeciesInfo& row);
/// All its figures, for a page.
std::vector<std::string> card_of(const SpeciesInfo& row, const Ruleset& rules);

/// "damage d8 or d12, weight 40, price 15". Empty if the item is not identified.
std::string facts_of(const PackEntry& item, Edition edition);

}  // namespace naiad
