// A shop from move to move: who comes and goes, and what its keeper makes of that.
#pragma once

#include "world/play/play.hpp"

namespace naiad {

/// Before and after each of the hero's moves, on a level with shops.
void open_shops(Play& play);
void mind_shops(Play& play);
/// After the monsters' moves, which must begin with `open_shops` too.
void tend_shops(Play& play);
/// For a hero who is about to leave the level.
void abscond_from_shops(Play& play);

void chat_with_shopkeeper(Play& play, const Body& keeper);
/// For a hero who starts to dig down.
void object_to_digging(Play& play);

/// Whether its keeper would stand in the door.
bool bars_the_door(Play& play, const Shop& shop);
/// Whether a keeper stops the hero from slipping past him through a broken door. It says so.
bool is_stopped_by_keeper(Play& play, Point to);

}  // namespace naiad
