// The names and map symbols that scenes and blueprints use for squares.
#pragma once

#include <optional>
#include <span>
#include <string_view>

#include "lore/dungeon/trap.hpp"
#include "world/state/tile.hpp"

namespace naiad {

struct Feature {
    std::string_view name;
    Tile tile;
    char symbol = 0;  // in a drawn map, if it has one
};

std::span<const Feature> named_features();

/// The name in a report, which does not tell whether a thing is looted.
std::string_view feature_name(const Tile& tile);

/// Null if there is none.
const Feature* feature_named(std::string_view name);
/// Floor, if the symbol stands for no feature.
Tile drawn_tile(char symbol);
std::optional<TrapKind> trap_named(std::string_view name);

}  // namespace naiad
