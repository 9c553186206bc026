// Up to nine rooms that stand three by three, as on the Rogue level.
#pragma once

#include "world/make/corridors.hpp"

namespace naiad {

/// All are connected, through doorways without doors.
Passages dig_room_grid(Level& level, Dice& dice);

}  // namespace naiad
