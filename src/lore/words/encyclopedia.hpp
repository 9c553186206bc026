// A few words on each feature of the dungeon, and on each class of monster and item.
#pragma once

#include <optional>
#include <string_view>

namespace naiad {

struct Lore {
    std::string_view title;
    std::string_view text;
};

/// For a name, or for a description such as "peaceful gnome lord", "an agate ring" or "open door".
std::optional<Lore> look_up(std::string_view description);

}  // namespace naiad
