// The places of the dungeon, and drawings of their designs.
#pragma once

#include "lore/dungeon/gazetteer.hpp"
#include "lore/editions/ruleset.hpp"
#include "session/spoilers/table.hpp"

namespace naiad {

Table site_table();

/// One for each design, drawn from a level that the game has made by it.
Tables design_drawings(const Locality& locality, const Ruleset& rules);
/// The same with a row for each, as programs want it.
Table design_table(const Locality& locality, const Ruleset& rules);

}  // namespace naiad
