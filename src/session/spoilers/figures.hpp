// The game's own tables, with every column.
#pragma once

#include "lore/editions/catalogue.hpp"
#include "session/queries/table.hpp"

namespace naiad {

/// Those that the edition lacks are left out.
Table item_figures(Edition edition);
/// The same columns for some of its rows.
Table item_figures(std::span<const ItemInfo> rows);
Table artifact_figures(std::span<const ArtifactInfo> rows);
/// Those that the edition lacks are left out, and new ones stand beside their kin.
Table monster_figures(Edition edition);
Table monster_figures(std::vector<SpeciesInfo> rows);

}  // namespace naiad
