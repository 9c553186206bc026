#include "world/make/furniture.hpp"

#include <algorithm>

#include "world/make/room_plan.hpp"
#include "world/state/game.hpp"

namespace naiad {
namespace {

bool is_beside_door(const Grid<Tile>& tiles, Point at) {
    const auto has_door_at = [&](Point side) { return is_any_door(tiles[at + side].terrain); };
    return has_door_at({0, -1}) || has_door_at({1, 0}) || has_door_at({0, 1}) || has_door_at({-1, 0});
}

/// Doors never stand side by side, so even the smallest room has a square for its first piece. A later one may
/// find none, and go `nowhere`.
Point furnish(Level& level, Dice& dice, const Room& room, const Tile& piece) {
    SmallList<Point, std::size_t{widest_room} * tallest_room> squares;
    const Grid<Tile>& tiles = level.tiles();
    const Area middle = room.floor.grown(-1);
    room.floor.for_each([&](Point at) {
        if (tiles[at].terrain != Terrain::floor) return;
        if (middle.contains(at) || !is_beside_door(tiles, at)) squares.push_back(at);
    });
    if (squares.empty()) return nowhere;
    const Point at = dice.pick(squares);
    level.set_tile(at, piece);
    return at;
}

Tile roll_fountain(const Ruleset& ruleset, Dice& dice) {
    Tile fountain{.terrain = Terrain::fountain};
    fountain.flags.set(TileFlag::magic, dice.chance(ruleset.magic_fountain));
    return fountain;
}

Tile roll_altar(Dice& dice) {
    constexpr Alignment alignments[] = {Alignment::lawful, Alignment::neutral, Alignment::chaotic};
    return {.terrain = Terrain::altar, .alignment = dice.pick(alignments)};
}

}  // namespace

std::vector<Point> furnish_rooms(Level& level, const Ruleset& ruleset, Dice& dice) {
    std::vector<Point> graves;
    for (const Room& room : level.rooms) {
        if (room.kind != RoomKind::ordinary) continue;
        if (dice.chance(1, 10)) furnish(level, dice, room, roll_fountain(ruleset, dice));
        if (dice.chance(1, 60)) furnish(level, dice, room, {.terrain = Terrain::sink});
        if (dice.chance(1, 60)) furnish(level, dice, room, roll_altar(dice));
        if (ruleset.has_graves && dice.chance(1, std::max(2, 80 - 2 * level.depth))) {
            graves.push_back(furnish(level, dice, room, {.terrain = Terrain::grave}));
        }
    }
    std::erase(graves, nowhere);
    return graves;
}

void place_stairs(Level& level, Dice& dice, bool down_too) {
    SmallList<const Room*, most_rooms> rooms;
    for (const Room& room : level.rooms) {
        if (room.kind == RoomKind::ordinary) rooms.push_back(&room);
    }
    const int count = static_cast<int>(rooms.size());
    const int up = dice.below(count);
    const int down = (up + dice.die(count - 1)) % count;
    furnish(level, dice, *rooms[up], {.terrain = Terrain::up_stairs});
    if (down_too) furnish(level, dice, *rooms[down], {.terrain = Terrain::down_stairs});
}

}  // namespace naiad
