// What stops a missile, whoever sent it.
#pragma once

#include "world/play/play.hpp"

namespace naiad {

/// Bars at arm's length can be aimed between.
bool flies_on(Play& play, const Item& missile, Point to, bool at_hand);
/// Where a missile lands that stops at `at`. Nothing rests among bars, where nobody could pick it up.
Point resting_place(const Level& level, Point from, Point at);

}  // namespace naiad
