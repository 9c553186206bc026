// A few words on each feature of the dungeon, on each class of monster and item, and on what a player must know.
#pragma once

#include <optional>
#include <string_view>
#include "lore/monsters/species.hpp"

namespace naiad {

struct Lore {
    std::string_view title;
    std::string_view text;
    std::optional<Species> species{};  // if one monster was asked for; the text is on its class
};

/// For a name, or for a description such as "peaceful gnome lord", "an agate ring" or "open door".
std::optional<Lore> look_up(std::string_view description);

}  // namespace naiad
