// What the hero throws or shoots.
#pragma once

#include "protocol/command.hpp"
#include "world/play/play.hpp"

namespace naiad {

/// One from the stack, or a volley of no more than `limit` if that is above 0. Returns whether it took a move.
bool throw_item(Play& play, Item& stack, Direction direction, int limit);

/// Sends off an item that is in no pack: spat, or kicked.
void launch(Play& play, Item& missile, Point from, Point step, int range);

}  // namespace naiad
