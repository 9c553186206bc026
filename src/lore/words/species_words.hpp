// Reads the name of a monster as a player types it.
#pragma once

#include <optional>
#include <string_view>

#include "lore/monsters/species.hpp"

namespace naiad {

/// In any case, with or without an article, in the singular or the plural, and with "grey" for "gray".
std::optional<Species> species_meant(std::string_view words);

}  // namespace naiad
