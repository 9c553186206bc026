// What special rooms hold.
#pragma once

#include "lore/items/trade.hpp"
#include "world/play/play.hpp"

namespace naiad {

void fill_special_rooms(Play& play, Stream stream);
void fill_room(Play& play, const Room& room);
/// The room must have one door.
void stock_shop(Play& play, Area floor, Trade trade);
/// An altar with its priest beside it. Moloch's high priest has the Amulet.
void found_temple(Play& play, Point altar, Alignment alignment, Species rank = Species::aligned_priest);

/// One from the high scores, if there are any.
TextId famous_name(Play& play);

}  // namespace naiad
