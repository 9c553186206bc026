// What comes of praying, wishing, stepping on traps and sitting on thrones, by the odds of the rules.
#pragma once

#include "lore/editions/ruleset.hpp"
#include "session/queries/table.hpp"

namespace naiad {

Tables prayer_tables(const Ruleset& rules);
Tables wish_tables(const Ruleset& rules);
Tables trap_tables(const Ruleset& rules);
Tables throne_tables(const Ruleset& rules);

}  // namespace naiad
