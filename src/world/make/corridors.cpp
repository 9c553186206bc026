#include "world/make/corridors.hpp"

#include <algorithm>

#include "base/small_list.hpp"
#include "world/make/room_plan.hpp"

namespace naiad {
namespace {

constexpr Point north{0, -1};
constexpr Point south{0, 1};
constexpr Point east{1, 0};
constexpr Point west{-1, 0};

constexpr Point reversed(Point heading) { return Point{} - heading; }

/// A heading at right angles, to the east or south.
constexpr Point across(Point heading) { return heading.x == 0 ? east : south; }

/// The wall on one side of a floor, without its corners.
Area wall_of(Area floor, Point side) {
    const Area walls = floor.grown(1);
    if (side.x == 0) {
        const int y = side == north ? walls.first.y : walls.last.y;
        return {{floor.first.x, y}, {floor.last.x, y}};
    }
    const int x = side == west ? walls.first.x : walls.last.x;
    return {{x, floor.first.y}, {x, floor.last.y}};
}

Point side_facing(Area floor, Area other) {
    if (other.first.x > floor.last.x + 2) return east;
    if (other.last.x < floor.first.x - 2) return west;
    return other.first.y > floor.last.y ? south : north;
}

struct DoorKind {
    Terrain terrain;
    EnumSet<TileFlag> flags;
    int weight;
};

// A third of the doorways have a door. Of those a fifth stand open, and a sixth of the others are locked.
constexpr DoorKind plain_doors[] = {{Terrain::doorway, {}, 30},
                                    {Terrain::open_door, {}, 3},
                                    {Terrain::closed_door, {}, 10},
                                    {Terrain::closed_door, {TileFlag::locked}, 2}};

constexpr DoorKind secret_doors[] = {{Terrain::secret_door, {}, 4}, {Terrain::secret_door, {TileFlag::locked}, 1}};

/// A `main` corridor always arrives. A `byway` may peter out.
NAIAD_ENUM(Way, std::uint8_t, main, byway)

class Digger {
public:
    Digger(Level& level, Dice& dice, Secrets secrets) : level_(level), dice_(dice), secrets_(secrets) {
        for (const Room& room : level.rooms) rooms_.add(room.floor.grown(1));
        passages_.dug = rooms_;
        passages_.byways.reserve(128);
    }

    void join(Area from, Area to, Way way) {
        way_ = way;
        const Point side = side_facing(from, to);
        const Point entrance = dice_.pick(door_squares(from, side));
        const Point exit = dice_.pick(door_squares(to, reversed(side)));
        make_door(entrance, secrecy(8));
        if (dig_path(entrance + side, side, exit - side)) make_door(exit, secrecy(8));
    }

    /// One square behind a door in the top or bottom wall, if there is untouched rock for it.
    void add_closet(Area floor) {
        const Point side = dice_.chance(1, 2) ? north : south;
        WallSquares possible;
        for (const Point door : door_squares(floor, side)) {
            if (is_solid_around(door + side, side)) possible.push_back(door);
        }
        if (possible.empty()) return;
        const Point door = dice_.pick(possible);
        make_door(door, {7, 8});
        level_.set_terrain(door + side, Terrain::corridor);
        passages_.dug.add(door + side);
        passages_.closets.push_back(door + side);
    }

    Passages finish() {
        level_.set_tiles(corridors_, {.terrain = Terrain::corridor});
        return std::move(passages_);
    }

private:
    using WallSquares = SmallList<Point, widest_room>;

    /// No two doors stand side by side. A door that is there already can serve again, so some square always fits.
    WallSquares door_squares(Area floor, Point side) const {
        const Point along = across(side);
        const Grid<Tile>& tiles = level_.tiles();
        const auto [first, last] = wall_of(floor, side);
        WallSquares squares;
        for (Point at = first; at != last + along; at = at + along) {
            const bool between_walls =
                tiles[at + along].terrain == Terrain::wall && tiles[at - along].terrain == Terrain::wall;
            // A room of an odd shape touches its bounds only here and there.
            if (between_walls && is_ground(tiles[at - side].terrain)) squares.push_back(at);
        }
        return squares;
    }

    Chance secrecy(int one_in) const { return {secrets_ == Secrets::some ? 1 : 0, one_in}; }

    bool is_wall(Point at) const { return level_.tile(at).terrain == Terrain::wall; }

    bool is_solid_around(Point closet, Point side) const {
        const RowBits columns = column_range(closet.x - 1, closet.x + 1);
        const auto is_solid = [&](Point at) { return !on_map(at) || (passages_.dug.rows[at.y] & columns) == 0; };
        return is_solid(closet) && is_solid(closet + side);
    }

    void make_door(Point at, Chance secret) {
        if (!is_wall(at)) return;
        const DoorKind& kind = dice_.chance(secret) ? dice_.weighted(secret_doors) : dice_.weighted(plain_doors);
        level_.set_tile(at, {.terrain = kind.terrain, .shape = level_.tile(at).shape, .flags = kind.flags});
    }

    /// Whether it arrived. Each step is towards the goal, but for the way round a room that stands squarely before it.
    [[gnu::flatten, gnu::noinline]] bool dig_path(Point at, Point heading, Point goal) {
        dig(at);
        while (at != goal) {
            if (way_ == Way::byway && dice_.chance(1, 25)) return false;
            heading = next_heading(at, heading, goal);
            at = rooms_.has(at + heading) ? dig_around_room(at, heading) : dig(at + heading);
        }
        return true;
    }

    Point next_heading(Point at, Point heading, Point goal) {
        const Point way = goal - at;
        const Point sideways{sign(way.x), 0};
        const Point upright{0, sign(way.y)};
        if (way.y == 0) return sideways;
        if (way.x == 0 || rooms_.has(at + sideways)) return upright;
        if (rooms_.has(at + upright)) return sideways;
        // Following a corridor that is already there keeps two from running side by side as a hall.
        const bool sideways_is_dug = passages_.dug.has(at + sideways);
        if (sideways_is_dug != passages_.dug.has(at + upright)) return sideways_is_dug ? sideways : upright;
        if (is_any_of(heading, sideways, upright) && dice_.chance(1, 3)) return heading;
        return dice_.chance(magnitude(way.x), magnitude(way.x) + magnitude(way.y)) ? sideways : upright;
    }

    /// Goes to the nearer corner of the room ahead and along its side, and gives the square beyond its far corner.
    /// That is never more than four rows off an east-west course, too few for another room, so detours cannot go in
    /// circles.
    Point dig_around_room(Point at, Point heading) {
        const auto wall_length = [&](Point along) {
            int length = 0;
            for (Point wall = at + heading; rooms_.has(wall); wall = wall + along) ++length;
            return length;
        };
        const Point along = across(heading);
        const Point aside = wall_length(along) <= wall_length(reversed(along)) ? along : reversed(along);
        while (rooms_.has(at + heading)) at = dig(at + aside);
        at = dig(at + heading);
        while (rooms_.has(at - aside)) at = dig(at + heading);
        return at;
    }

    Point dig(Point at) {
        if (passages_.dug.has(at)) return at;
        passages_.dug.add(at);
        const bool secret = dice_.chance(secrecy(100));
        if (secret) level_.set_terrain(at, Terrain::secret_corridor);
        else corridors_.add(at);
        if (way_ == Way::byway && !secret) passages_.byways.push_back(at);
        return at;
    }

    Level& level_;
    Dice dice_;
    Secrets secrets_;
    SquareSet rooms_;      // with their walls
    SquareSet corridors_;  // which are laid at the end, all at once
    Passages passages_;
    Way way_ = Way::main;
};

}  // namespace

Passages dig_corridors(Level& level, Dice& dice, Secrets secrets) {
    Digger digger(level, dice, secrets);
    const auto floor = [&](int index) { return level.rooms[index].floor; };
    const int count = static_cast<int>(level.rooms.size());
    for (int index = 1; index < count; ++index) digger.join(floor(index - 1), floor(index), Way::main);

    // Byways skip the neighbours in that chain, so those that arrive make loops.
    for (int left = dice.between(4, count + 3); left > 0; --left) {
        const int from = dice.below(count);
        const int to = (from + dice.between(2, count - 2)) % count;
        digger.join(floor(from), floor(to), Way::byway);
    }
    for (const Room& room : level.rooms) {
        if (dice.chance(2, 5)) digger.add_closet(room.floor);
    }
    return digger.finish();
}

}  // namespace naiad
