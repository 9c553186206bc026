#include "world/make/room_digger.hpp"

namespace naiad {
namespace {

void raise_wall(Level& level, const Area& area, WallShape shape) {
    level.set_tiles(area, {.terrain = Terrain::wall, .shape = shape});
}

}  // namespace

void dig_room(Level& level, Area floor, bool lit) {
    const Area walls = floor.grown(1);
    const auto [left, top] = walls.first;
    const auto [right, bottom] = walls.last;
    level.set_tiles(floor, {.terrain = Terrain::floor});
    for (const int x : {left, right}) raise_wall(level, {{x, top + 1}, {x, bottom - 1}}, WallShape::vertical);
    for (const int y : {top, bottom}) raise_wall(level, {{left, y}, {right, y}}, WallShape::horizontal);
    level.set_shape({left, top}, WallShape::top_left);
    level.set_shape({right, top}, WallShape::top_right);
    level.set_shape({left, bottom}, WallShape::bottom_left);
    level.set_shape({right, bottom}, WallShape::bottom_right);
    if (lit) level.light(walls);
    level.rooms.push_back({floor});
}

}  // namespace naiad
