// The names and map symbols that scenes use for squares.
#pragma once

#include <optional>
#include <span>
#include <string_view>

#include "state/tile.hpp"

namespace naiad {

struct Feature {
    std::string_view name;
    Tile tile;
    char symbol = 0;  // in a drawn map, if it has one
};

std::span<const Feature> scene_features();

/// The name in a report, which does not tell whether a thing is looted.
std::string_view feature_name(const Tile& tile);

}  // namespace naiad
