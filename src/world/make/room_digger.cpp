#include "world/make/room_digger.hpp"

namespace naiad {
namespace {

void raise_wall(Level& level, const Area& area, WallShape shape) {
    level.set_tiles(area, {.terrain = Terrain::wall, .shape = shape});
}

}  // namespace

void dig_room(Level& level, Area floor, bool lit) {
    const Area walls = floor.grown(1);
    const auto [west, north] = walls.first;
    const auto [east, south] = walls.last;
    level.set_tiles(floor, {.terrain = Terrain::floor});
    for (const int x : {west, east}) raise_wall(level, {{x, north + 1}, {x, south - 1}}, WallShape::vertical);
    for (const int y : {north, south}) raise_wall(level, {{west + 1, y}, {east - 1, y}}, WallShape::horizontal);
    level.set_tile({west, north}, {.terrain = Terrain::wall, .shape = WallShape::top_left});
    level.set_tile({east, north}, {.terrain = Terrain::wall, .shape = WallShape::top_right});
    level.set_tile({west, south}, {.terrain = Terrain::wall, .shape = WallShape::bottom_left});
    level.set_tile({east, south}, {.terrain = Terrain::wall, .shape = WallShape::bottom_right});
    if (lit) level.light(walls);
    level.rooms.push_back({floor});
}

}  // namespace naiad
