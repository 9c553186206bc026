// From what a player has typed or pasted of the game's messages, whole or in part, to what they may mean.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "lore/items/item_kind.hpp"
#include "lore/items/sign.hpp"

namespace naiad {

/// Those that fit best. Empty if none fits at all. Other messages may stand before and after the one that tells.
std::vector<Sign> signs_meant_by(std::string_view text);

/// The wand, if engraving with it has had an effect that is no `Sign`, and that no other wand has.
std::optional<ItemKind> wand_meant_by(std::string_view text);

}  // namespace naiad
