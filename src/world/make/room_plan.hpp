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

/// For a room that is to be other than ordinary.
struct RoomOrder {
    Point size;                 // any, if it is zero
    std::optional<Area> floor;  // that it has got
};

/// The floors of the rooms, from west to east. There is rock on every side of each room's walls for a corridor to pass.
/// `given` is one of them. The first try at a room follows the first of the `orders`, and so on.
RoomPlan plan_rooms(Dice& dice, std::optional<Area> given = {}, std::span<RoomOrder> orders = {});

}  // namespace naiad
