// What eating each creature does.
#pragma once

#include "lore/editions/ruleset.hpp"
#include "lore/monsters/species.hpp"
#include "session/queries/table.hpp"

namespace naiad {

Table corpse_table(const Ruleset& rules);
/// With the one row, or none if it leaves no corpse.
Table corpse_table(const Ruleset& rules, Species species);
/// The odds of eating a fresh one, with the answer first.
Tables odds_of_eating(const Ruleset& rules, Species species);

}  // namespace naiad
