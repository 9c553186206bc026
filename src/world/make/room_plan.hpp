// Where a level's rooms go.
#pragma once

#include <optional>
#include "base/dice.hpp"
#include "base/point.hpp"
#include "base/small_list.hpp"

namespace naiad {

inline constexpr int most_rooms = 9;
inline constexpr int widest_room = 14;
inline constexpr int tallest_room = 6;

using RoomPlan = SmallList<Area, most_rooms>;

/// The floors of the rooms, from west to east. There is rock on every side of each room's walls for a corridor to pass.
/// `given` is one of them.
RoomPlan plan_rooms(Dice& dice, std::optional<Area> given = {});

}  // namespace naiad
