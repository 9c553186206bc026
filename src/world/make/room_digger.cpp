#include "world/make/room_digger.hpp"

namespace naiad {
namespace {

WallShape shape_at(Area walls, Point at) {
    const bool left = at.x == walls.first.x;
    if (at.y != walls.first.y && at.y != walls.last.y) return WallShape::vertical;
    if (!left && at.x != walls.last.x) return WallShape::horizontal;
    if (at.y == walls.first.y) return left ? WallShape::top_left : WallShape::top_right;
    return left ? WallShape::bottom_left : WallShape::bottom_right;
}

}  // namespace

void dig_room(Level& level, Area floor, bool lit) {
    const Area walls = floor.grown(1);
    walls.for_each([&](Point at) {
        if (floor.contains(at)) level.set_tile(at, {.terrain = Terrain::floor});
        else level.set_tile(at, {.terrain = Terrain::wall, .shape = shape_at(walls, at)});
    });
    if (lit) level.light(walls);
    level.rooms.push_back({floor});
}

}  // namespace naiad
