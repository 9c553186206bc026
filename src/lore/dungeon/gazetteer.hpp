// The places of the dungeon, by the names that scenes, spoilers and wizard mode know them by.
#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "lore/dungeon/blueprint.hpp"
#include "lore/items/item_info.hpp"

namespace naiad {

/// One site, or a run of them that players think of as one place.
struct Locality {
    std::string_view name;
    std::string_view where;
    Site first{};
    Site last = first;
};

/// Those of 3.6. An edition's `Catalogue` has its own.
std::span<const Locality> gazetteer();
std::vector<std::string> locality_names(std::span<const Locality> places = gazetteer());

/// In any case, with or without "the" and apostrophes. Null if there is none.
const Locality* locality_named(std::string_view name, std::span<const Locality> places = gazetteer());

/// Empty for an ordinary level. The levels of a place with several are numbered.
std::string site_name(Site site, std::span<const Locality> places = gazetteer());

struct Design {
    Blueprint blueprint;
    std::optional<Role> role;  // whose Quest it is
};

std::vector<Design> designs_of(const Locality& locality, Edition edition = Edition::nethack_3_6);

}  // namespace naiad
