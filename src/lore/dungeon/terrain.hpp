// What a square can be, and how squares are drawn.
#pragma once

#include <string_view>

#include "base/colour.hpp"
#include "base/enum_set.hpp"

namespace naiad {

// The order matters to the predicates below: first what blocks the way, then liquid, then ground.
NAIAD_ENUM(Terrain, std::uint8_t, stone, secret_corridor, wall, secret_door, raised_drawbridge, tree, closed_door,
           iron_bars, pool, moat, deep_water, lava, open_door, doorway, corridor, floor, ice, drawbridge, air, cloud,
           up_stairs, down_stairs, fountain, sink, altar, throne, grave)

constexpr bool is_rock(Terrain terrain) { return terrain <= Terrain::tree; }
constexpr bool blocks_sight(Terrain terrain) {
    return terrain <= Terrain::closed_door || is_any_of(terrain, Terrain::cloud, Terrain::deep_water);
}
constexpr bool blocks_way(Terrain terrain) { return terrain <= Terrain::iron_bars; }
constexpr bool is_water(Terrain terrain) { return terrain >= Terrain::pool && terrain <= Terrain::deep_water; }
constexpr bool is_liquid(Terrain terrain) { return terrain >= Terrain::pool && terrain <= Terrain::lava; }
constexpr bool is_ground(Terrain terrain) { return terrain >= Terrain::open_door; }
constexpr bool is_furniture(Terrain terrain) { return terrain >= Terrain::up_stairs; }

/// A door's frame allows no diagonal step in or out. An empty doorway does.
constexpr bool has_door(Terrain terrain) { return is_any_of(terrain, Terrain::open_door, Terrain::closed_door); }
constexpr bool is_any_door(Terrain terrain) {
    return has_door(terrain) || is_any_of(terrain, Terrain::doorway, Terrain::secret_door);
}

// Which way a wall runs. A door has the shape of the wall that it stands in.
NAIAD_ENUM(WallShape, std::uint8_t, vertical, horizontal, top_left, top_right, bottom_left, bottom_right, cross, tee_up,
           tee_down, tee_left, tee_right)

// A square as the hero sees or remembers it. The walls are in the order of `WallShape`.
NAIAD_ENUM(Ground, std::uint8_t, unexplored, stone, vertical_wall, horizontal_wall, top_left_corner, top_right_corner,
           bottom_left_corner, bottom_right_corner, cross_wall, tee_up_wall, tee_down_wall, tee_left_wall,
           tee_right_wall, doorway, vertical_open_door, horizontal_open_door, vertical_closed_door,
           horizontal_closed_door, iron_bars, tree, raised_drawbridge, floor, dark_floor, corridor, ice, drawbridge,
           air, cloud, up_stairs, down_stairs, up_ladder, down_ladder, altar, grave, throne, sink, fountain, water,
           lava)

constexpr bool is_door_frame(Ground ground) {
    return ground >= Ground::vertical_open_door && ground <= Ground::horizontal_closed_door;
}
constexpr bool is_door(Ground ground) { return ground == Ground::doorway || is_door_frame(ground); }

struct GroundInfo {
    char symbol = ' ';
    Colour colour = Colour::gray;
    std::string_view name;
};

extern const EnumArray<Ground, GroundInfo> ground_table;
inline const GroundInfo& info(Ground ground) { return ground_table[ground]; }

}  // namespace naiad
