// The spoilers that are worked out by playing the rules.
#pragma once

#include "lore/editions/ruleset.hpp"
#include "session/queries/table.hpp"

namespace naiad {

Tables fountain_tables(const Ruleset& rules);
Tables sink_tables(const Ruleset& rules);
Tables sink_ring_tables(const Ruleset& rules);

}  // namespace naiad
