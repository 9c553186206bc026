// Shadowcasting, a row at a time. An opaque square is a diamond, and a clear square is seen if the ray to its centre
// misses every diamond. That is symmetric, and lets whole runs of a row be handled with a few bit operations.
//
// Rays alone would hide a doorway from anyone who stands along its wall. So a lit gap in a wall shares the view of the
// lit square before it: it is seen from wherever that square is, and sees whatever that square sees.
#include "world/query/sight.hpp"

#include <algorithm>
#include <utility>

namespace naiad {
namespace {

/// Columns per row, as a fraction. A denominator of 0 is the horizontal.
struct Slope {
    int across = 0;
    int down = 1;

    bool operator<(Slope other) const { return across * other.down < other.across * down; }
};

/// The rays that graze a diamond on its near and far side.
Slope near_edge(int column, int row) {
    return column > row ? Slope{2 * column, 2 * row + 1} : Slope{2 * column - 1, 2 * row};
}
Slope far_edge(int column, int row) {
    return column >= row ? Slope{2 * column, 2 * row - 1} : Slope{2 * column + 1, 2 * row};
}

/// A quarter of the view. Columns and rows count outwards from the eye; `Side` is 1 for east and -1 for west.
template <int Side>
class Quadrant {
public:
    Quadrant(const SquareSet& opaque, SquareSet& seen, Point eye, int vertical)
        : opaque_(opaque), seen_(seen), eye_(eye), vertical_(vertical) {}

    /// Returns the farthest row in which something is seen.
    int cast() {
        const int blocker = next_set(opaque_.rows[eye_.y], 1);
        mark(eye_.y, 0, blocker - 1);
        const int row = fill_plain_rows(blocker);
        if (!is_walled_off(row, blocker)) scan(row, {0, 1}, near_edge(blocker, row - 1));
        return eye_.y + vertical_ * farthest_;
    }

private:
    int edge() const { return Side > 0 ? map_width - eye_.x : eye_.x + 1; }

    /// The first column from `column` on whose bit is set, or the first one off the map.
    int next_set(RowBits row, int column) const {
        if (column >= edge()) return edge();
        const int x = eye_.x + Side * column;
        const RowBits rest = row & (Side > 0 ? ~(column_bit(x) - 1) : column_bit(x + 1) - 1);
        if (rest == 0) return edge();
        return Side > 0 ? std::min(edge(), first_column(rest) - eye_.x) : eye_.x - last_column(rest);
    }

    RowBits columns(int first, int last) const {
        return Side > 0 ? column_range(eye_.x + first, eye_.x + last) : column_range(eye_.x - last, eye_.x - first);
    }

    void mark(int y, int first, int last) {
        if (first <= last) seen_.rows[y] |= columns(first, last);
    }

    /// Most quarters begin as the corner of a room, whose rows are clear up to one wall. Those need no rays.
    /// Returns the first row that is otherwise.
    int fill_plain_rows(int wall) {
        if (wall >= edge()) return 1;
        const RowBits floor = columns(0, wall - 1);
        const RowBits whole = columns(0, wall);
        for (int y = eye_.y + vertical_; y >= 0 && y < map_height && (opaque_.rows[y] & whole) == (whole ^ floor);
             y += vertical_) {
            seen_.rows[y] |= floor;
            ++farthest_;
        }
        return farthest_ + 1;
    }

    bool is_walled_off(int row, int wall) const {
        const int y = eye_.y + vertical_ * row;
        return wall < edge() && y >= 0 && y < map_height && (~opaque_.rows[y] & columns(0, wall)) == 0;
    }

    void scan(int row, Slope low, Slope high) {
        // A beam without width would slip between two walls where their diamonds touch.
        const int y = eye_.y + vertical_ * row;
        if (y >= 0 && y < map_height && low < high) scan_row(row, opaque_.rows[y], low, high);
    }

    [[gnu::noinline]] void scan_row(int row, RowBits opaque, Slope low, Slope high) {
        const int last_centre = high.across * row / high.down;
        // Start a little early: the diamond of a square whose centre lies before the beam can still reach into it.
        int column = std::max(0, low.across * (2 * row - 1) / (2 * low.down) - 1);
        while (column < edge() && low < high) {
            const int blocker = next_set(opaque, column);
            if (blocker > column) {
                pass(row, column, std::min(blocker - 1, last_centre), low);
                scan(row + 1, low, std::min(high, near_edge(blocker, row)));
            }
            // Most beams end at the first wall, and need not look for where the wall ends.
            if (!(far_edge(blocker, row) < high)) return;
            column = next_set(~opaque, blocker);
            low = std::max(low, far_edge(column - 1, row));
        }
    }

    void pass(int row, int first, int last, Slope low) {
        const int first_centre = (low.across * row + low.down - 1) / low.down;
        mark(eye_.y + vertical_ * row, std::max(first, first_centre), last);
        farthest_ = std::max(farthest_, row);
    }

    const SquareSet& opaque_;
    SquareSet& seen_;
    Point eye_;
    int vertical_;
    int farthest_ = 0;
};

/// The first and last rows in which something might be seen.
struct Rows {
    int top = map_height - 1;
    int bottom = 0;
};

void cast_from(Point eye, const SquareSet& opaque, SquareSet& seen, Rows& rows) {
    for (const int vertical : {-1, 1}) {
        const int east = Quadrant<1>(opaque, seen, eye, vertical).cast();
        const int west = Quadrant<-1>(opaque, seen, eye, vertical).cast();
        // One more for the walls.
        if (vertical < 0) rows.top = std::clamp(std::min(east, west) - 1, 0, rows.top);
        else rows.bottom = std::clamp(std::max(east, west) + 1, rows.bottom, map_height - 1);
    }
}

RowBits row_of(const SquareSet& set, int y) { return y >= 0 && y < map_height ? set.rows[y] : 0; }

/// The lit gaps in walls that run from west to east.
RowBits gaps_along(const Level& level, int y) {
    const RowBits opaque = level.opaque().rows[y];
    return level.bright().rows[y] & ~opaque & opaque << 1U & opaque >> 1U;
}

/// The lit gaps in walls that run from north to south.
inline RowBits gaps_across(const Level& level, int y) {
    const SquareSet& opaque = level.opaque();
    return level.bright().rows[y] & ~opaque.rows[y] & row_of(opaque, y - 1) & row_of(opaque, y + 1);
}

void look_out_of_gap(const Level& level, Point eye, SquareSet& seen, Rows& rows) {
    const auto look_from = [&](Point front) {
        if (on_map(front) && level.bright().has(front) && !level.opaque().has(front))
            cast_from(front, level.opaque(), seen, rows);
    };
    if (!level.bright().has(eye)) return;
    const bool along = (gaps_along(level, eye.y) & column_bit(eye.x)) != 0;
    const bool across = (gaps_across(level, eye.y) & column_bit(eye.x)) != 0;
    for (const int side : {-1, 1}) {
        if (along) look_from({eye.x, eye.y + side});
        if (across) look_from({eye.x + side, eye.y});
    }
}

void look_into_gaps(const Level& level, SquareSet& seen, Rows rows) {
    const auto fronts = [&](int y) { return y <= rows.bottom ? seen.rows[y] & level.bright().rows[y] : 0; };
    RowBits above = 0;
    RowBits here = fronts(rows.top);
    for (int y = rows.top; y <= rows.bottom; ++y) {
        const RowBits below = fronts(y + 1);
        const RowBits unseen = level.bright().rows[y] & ~level.opaque().rows[y] & ~here;
        if (const RowBits next_to = unseen & (above | below); next_to != 0)
            seen.rows[y] |= gaps_along(level, y) & next_to;
        if (const RowBits next_to = unseen & (here << 1U | here >> 1U); next_to != 0)
            seen.rows[y] |= gaps_across(level, y) & next_to;
        above = std::exchange(here, below);
    }
}

}  // namespace

void work_out_sight(Sight& sight, const Level& level, Point from, bool blind) {
    sight.from = from;
    sight.blind = blind;
    sight.lighting_version = level.lighting_version();
    for (int y = sight.top; y <= sight.bottom; ++y) sight.in_line.rows[y] = sight.visible.rows[y] = 0;
    if (from == nowhere) return;

    SquareSet& clear = sight.in_line;
    Rows rows;
    cast_from(from, level.opaque(), clear, rows);
    look_out_of_gap(level, from, clear, rows);
    look_into_gaps(level, clear, rows);
    sight.top = rows.top;
    sight.bottom = rows.bottom;

    // An opaque square is seen by the light of a clear one just before it, so a wall is lit from one side only.
    const RowBits east = column_range(from.x, map_width - 1);
    const RowBits west = column_range(1, from.x);
    const auto outwards = [&](RowBits row) { return row | (row & east) << 1U | (row & west) >> 1U; };
    const RowBits near = column_range(from.x - 1, from.x + 1) & (east | west);
    const auto finish_row = [&](int y, int before) {
        if ((clear.rows[y] | clear.rows[before]) == 0 && magnitude(y - from.y) > 1) return;
        const RowBits walls = level.opaque().rows[y] & (east | west);
        const RowBits lit = clear.rows[y] & level.bright().rows[y];
        const RowBits fronts = clear.rows[y] | clear.rows[before];
        const RowBits lit_fronts = lit | (clear.rows[before] & level.bright().rows[before]);
        const RowBits walls_in_line = walls & outwards(fronts);
        const RowBits visible = lit | (lit_fronts == fronts ? walls_in_line : walls & outwards(lit_fronts));
        if (!blind) sight.visible.rows[y] = magnitude(y - from.y) <= 1 ? visible | near : visible;
        clear.rows[y] |= walls_in_line;
    };
    // From the outside in, so that the row before is still free of walls.
    for (int y = rows.top; y < from.y; ++y) finish_row(y, y + 1);
    for (int y = rows.bottom; y > from.y; --y) finish_row(y, y - 1);
    finish_row(from.y, from.y);
}

bool clear_line(const Level& level, Point from, Point to) {
    const int steps = steps_between(from, to);
    const Point span = to - from;
    const auto share = [&](int length, int step) { return (2 * length * step + sign(length) * steps) / (2 * steps); };
    for (int step = 1; step < steps; ++step) {
        if (level.opaque().has(from + Point{share(span.x, step), share(span.y, step)})) return false;
    }
    return true;
}

void see_through_walls(Sight& sight, int radius) {
    around(sight.from, radius).for_each([&](Point at) {
        if (!on_map(at) || squared_distance(at, sight.from) > radius * (radius + 1)) return;
        sight.visible.add(at);
        sight.top = std::min(sight.top, at.y);
        sight.bottom = std::max(sight.bottom, at.y);
    });
}

}  // namespace naiad
