// The encyclopedia's entries on what is neither a monster, an item nor a feature.
#pragma once

#include "lore/words/encyclopedia.hpp"

namespace naiad {

/// `name` is folded.
std::optional<Lore> topic_called(std::string_view name);

}  // namespace naiad
