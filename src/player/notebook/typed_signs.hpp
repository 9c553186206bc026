// From a message that a player has typed or pasted, whole or in part, to the signs that it may mean.
#pragma once

#include <string_view>
#include <vector>

#include "lore/items/sign.hpp"

namespace naiad {

/// Those that fit best. Empty if none fits at all.
std::vector<Sign> signs_meant_by(std::string_view text);

}  // namespace naiad
