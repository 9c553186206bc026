// Reads the name of a monster as a player types it.
#pragma once

#include <optional>
#include <string_view>

#include "lore/monsters/species.hpp"
#include "lore/roles/role.hpp"

namespace naiad {

/// In any case, with or without an article, in the singular or the plural, and with "grey" for "gray".
std::optional<Species> species_meant(std::string_view words);

/// "gnome lady", if the row has one name for both sexes and another for each.
std::string_view name_for(const SpeciesInfo& species, Gender gender);
/// The sex that such a name tells.
std::optional<Gender> gender_meant(const SpeciesInfo& species, std::string_view words);

}  // namespace naiad
