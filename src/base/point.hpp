// Squares of the map and the directions between them.
#pragma once

#include <algorithm>
#include <bit>
#include "base/enum.hpp"

namespace naiad {

/// Column 0 is never part of a level, as in NetHack, whose players and bots count on these coordinates.
inline constexpr int map_width = 80;
inline constexpr int map_height = 21;

/// A square, or the offset between two. `x` grows to the east and `y` to the south.
struct Point {
    int x = 0;
    int y = 0;

    constexpr Point operator+(Point other) const { return {x + other.x, y + other.y}; }
    constexpr Point operator-(Point other) const { return {x - other.x, y - other.y}; }
    /// Both numbers at once, which g++ does not think of.
    constexpr bool operator==(const Point& other) const {
        return std::bit_cast<std::uint64_t>(*this) == std::bit_cast<std::uint64_t>(other);
    }

    static void fields(auto& self, auto&& visit) {
        visit("x", self.x);
        visit("y", self.y);
    }
};

/// Where a thing is when it is not on the map.
inline constexpr Point nowhere{0, 0};

constexpr bool on_map(Point at) { return at.x >= 1 && at.x < map_width && at.y >= 0 && at.y < map_height; }
constexpr int magnitude(int number) { return number < 0 ? -number : number; }
constexpr int sign(int number) { return number < 0 ? -1 : static_cast<int>(number > 0); }

/// The number of king's moves between two squares.
constexpr int steps_between(Point from, Point to) {
    const int across = magnitude(from.x - to.x);
    const int down = magnitude(from.y - to.y);
    return across > down ? across : down;
}

constexpr int squared_distance(Point from, Point to) {
    const Point offset = to - from;
    return offset.x * offset.x + offset.y * offset.y;
}

constexpr Point step_towards(Point from, Point to) { return {sign(to.x - from.x), sign(to.y - from.y)}; }

/// On one row, column or diagonal.
constexpr bool aligned(Point from, Point to) {
    return from.x == to.x || from.y == to.y || magnitude(from.x - to.x) == magnitude(from.y - to.y);
}

constexpr bool adjacent(Point from, Point to) {
    if (const int across = to.x - from.x; across < -1 || across > 1) [[likely]]
        return false;
    const int down = to.y - from.y;
    return down >= -1 && down <= 1 && from != to;
}
constexpr bool diagonal(Point from, Point to) { return from.x != to.x && from.y != to.y; }

NAIAD_ENUM(Direction, std::uint8_t, north, northeast, east, southeast, south, southwest, west, northwest, up, down,
           self)

/// The offsets of the eight compass directions, in the order of `Direction`.
inline constexpr std::array<Point, 8> compass_points{
    {{0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}}};

inline constexpr std::array<Point, 4> four_sides{{{0, -1}, {1, 0}, {0, 1}, {-1, 0}}};

constexpr bool is_compass(Direction direction) { return direction < Direction::up; }
/// For a single step, and `self` for any other offset.
constexpr Direction direction_of(Point step) {
    for (std::size_t index = 0; index < compass_points.size(); ++index) {
        if (compass_points[index] == step) return all_of<Direction>[index];
    }
    return Direction::self;
}
constexpr Point offset_of(Direction direction) {
    return is_compass(direction) ? compass_points[index_of(direction)] : Point{};
}

/// A rectangle of squares, both corners included.
struct Area {
    Point first;
    Point last;

    constexpr int width() const { return last.x - first.x + 1; }
    constexpr int height() const { return last.y - first.y + 1; }
    constexpr bool contains(Point at) const {
        return at.x >= first.x && at.x <= last.x && at.y >= first.y && at.y <= last.y;
    }
    /// The smallest that has this square too.
    constexpr Area with(Point at) const {
        return {{std::min(first.x, at.x), std::min(first.y, at.y)}, {std::max(last.x, at.x), std::max(last.y, at.y)}};
    }
    constexpr Area grown(int margin) const { return {first - Point{margin, margin}, last + Point{margin, margin}}; }

    /// Visits those of its squares that are on the map, row by row.
    constexpr void for_each(auto&& visit) const {
        const Point start{std::max(first.x, 1), std::max(first.y, 0)};
        const Point end{std::min(last.x, map_width - 1), std::min(last.y, map_height - 1)};
        for (int y = start.y; y <= end.y; ++y) {
            for (int x = start.x; x <= end.x; ++x) visit(Point{x, y});
        }
    }

    static void fields(auto& self, auto&& visit) {
        visit("first", self.first);
        visit("last", self.last);
    }
};

inline constexpr Area whole_map{{1, 0}, {map_width - 1, map_height - 1}};

constexpr Area around(Point centre, int radius) { return Area{centre, centre}.grown(radius); }

}  // namespace naiad
