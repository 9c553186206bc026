// The places of the dungeon, and drawings of their designs.
#pragma once

#include "lore/dungeon/gazetteer.hpp"
#include "lore/editions/ruleset.hpp"
#include "session/queries/table.hpp"
#include "world/state/game.hpp"

namespace naiad {

/// A bare game whose level is made by the design. Its hero is not on the map.
Game sample_game(const Design& design, const Ruleset& rules, std::uint64_t seed);

Table table_of_sites(Edition edition);

/// One for each design, drawn from a level that the game has made by it.
Tables design_drawings(const Locality& locality, const Ruleset& rules);
/// The same with a row for each, as programs want it.
Table design_table(const Locality& locality, const Ruleset& rules);

}  // namespace naiad
