// The scrolls that add to what the hero knows, or take from it.
#pragma once

#include "world/play/inventory.hpp"
#include "world/play/play.hpp"

namespace naiad {

Effect identify_items(Play& play, const Item& scroll, bool confused);
Effect detect_gold(Play& play, const Item& scroll, bool confused);
Effect detect_food(Play& play, const Item& scroll, bool confused);
Effect map_level(Play& play, const Item& scroll, bool confused);
Effect forget(Play& play, const Item& scroll, bool confused);

}  // namespace naiad
