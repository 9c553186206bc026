// The dungeon of NetHack 3.0: fifty levels without a branch, of which those below the Castle are Hell.
#pragma once

#include "lore/dungeon/dungeon_plan.hpp"
#include "lore/dungeon/gazetteer.hpp"
#include "lore/dungeon/rumours.hpp"

namespace naiad {

std::span<const Landmark> dungeon_plan_of_3_0();
std::span<const Locality> places_of_3_0();
std::vector<Blueprint> blueprints_in_3_0(Site site, Role role);
Hearsay hearsay_of_3_0();

}  // namespace naiad
