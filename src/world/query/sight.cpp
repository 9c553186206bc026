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

/// Columns per row, in 65,536ths and rounded up. On a map of this size that keeps all fractions apart and in order.
using Slope = int;
constexpr int slope_bits = 16;

/// The rays that graze a diamond on its near and far side.
struct Edges {
    Slope near = 0;
    Slope far = 0;
};

/// By row and column.
constexpr auto diamonds = [] {
    const auto slope = [](int across, int down) {
        return down <= 0 ? 0 : (across * (1 << slope_bits) + down - 1) / down;
    };
    std::array<std::array<Edges, map_width + 1>, map_height> all;
    for (int row = 0; row < map_height; ++row) {
        for (int column = 0; column <= map_width; ++column) {
            all[row][column] = {column > row ? slope(2 * column, 2 * row + 1) : slope(2 * column - 1, 2 * row),
                                column >= row ? slope(2 * column, 2 * row - 1) : slope(2 * column + 1, 2 * row)};
        }
    }
    return all;
}();

int last_centre_within(Slope high, int row) { return high * row >> slope_bits; }
int first_centre_within(Slope low, int row) {
    constexpr int rounding = 2 * map_height;  // more than it can have added up to
    return (low * row - rounding + (1 << slope_bits) - 1) >> slope_bits;
}

/// A quarter of the view. Columns and rows count outwards from the eye; `Side` is 1 for east and -1 for west.
template <int Side>
class Quadrant {
public:
    Quadrant(const SquareSet& opaque, SquareSet& seen, Point eye, int vertical)
        : opaque_(opaque),
          seen_(seen),
          eye_(eye),
          vertical_(vertical),
          rows_(vertical < 0 ? eye.y + 1 : map_height - eye.y) {}

    /// Looks along the eye's own row, and returns the column that ends the view there.
    int cast_level() {
        const int blocker = next_opaque(eye_.y, 1);
        seen_.rows[eye_.y] |= columns(0, blocker - 1);
        return blocker;
    }

    /// Returns the farthest row in which something is seen.
    int cast(int blocker) {
        const int row = fill_plain_rows(blocker);
        if (row < rows_ && diamonds[row - 1][blocker].near > 0) scan(row, 0, diamonds[row - 1][blocker].near);
        return y_of(farthest_);
    }

private:
    int edge() const { return Side > 0 ? map_width - eye_.x : eye_.x + 1; }
    int y_of(int row) const { return eye_.y + vertical_ * row; }

    /// The first column from `column` on that is opaque, or with `flip` clear; or else the first one off the map.
    int next_opaque(int y, int column, std::uint64_t flip = 0) const {
        const std::uint64_t low = static_cast<std::uint64_t>(opaque_.rows[y]) ^ flip;
        const std::uint64_t high = static_cast<std::uint64_t>(opaque_.rows[y] >> 64U) ^ flip;
        const int x = eye_.x + Side * column;
        if constexpr (Side > 0) {
            if (x < 64 && low >> x != 0) return column + std::countr_zero(low >> x);
            const int from = std::max(x, 64);
            return from - eye_.x + std::countr_zero((high | std::uint64_t{1} << (map_width - 64)) >> (from - 64));
        } else {
            if (x >= 64 && high << (127 - x) != 0) return column + std::countl_zero(high << (127 - x));
            const int from = std::min(x, 63);
            return low << (63 - from) == 0 ? edge() : eye_.x - from + std::countl_zero(low << (63 - from));
        }
    }
    int next_clear(int y, int column) const { return column < edge() ? next_opaque(y, column, UINT64_MAX) : edge(); }

    RowBits columns(int first, int last) const {
        return Side > 0 ? column_range(eye_.x + first, eye_.x + last) : column_range(eye_.x - last, eye_.x - first);
    }

    /// Most quarters begin as the corner of a room, whose rows are clear up to one wall. Those need no rays.
    /// Returns the first row that is otherwise, or `rows_` if that is all wall.
    int fill_plain_rows(int wall) {
        if (wall >= edge()) return 1;
        const RowBits floor = columns(0, wall - 1);
        const RowBits whole = columns(0, wall);
        for (int row = 1; row < rows_; ++row) {
            const RowBits clear = ~opaque_.rows[y_of(row)] & whole;
            if (clear != floor) return clear == 0 ? rows_ : row;
            seen_.rows[y_of(row)] |= floor;
            farthest_ = row;
        }
        return rows_;
    }

    /// A beam without width would slip between two walls where their diamonds touch.
    [[gnu::noinline]] void scan(int row, Slope low, Slope high) {
        do {
            high = scan_row(row, low, high);
        } while (low < high && ++row < rows_);
    }

    /// Where the row splits the beam it follows all parts but the last. Returns the far side of that, and moves `low`
    /// to its near side.
    Slope scan_row(int row, Slope& low, Slope high) {
        const int y = y_of(row);
        // Start a little early: the diamond of a square whose centre lies before the beam can still reach into it.
        int column = std::max(0, (low * (2 * row - 1) >> (slope_bits + 1)) - 1);
        while (column < edge()) {
            const int blocker = next_opaque(y, column);
            const Edges edges = diamonds[row][blocker];
            Slope beyond = low;
            if (blocker > column) {
                pass(row, std::max(column, first_centre_within(low, row)),
                     std::min(blocker - 1, last_centre_within(high, row)));
                beyond = std::min(high, edges.near);
            }
            // Most beams end at the first wall, and need not look for where the wall ends.
            if (edges.far >= high) return beyond;
            if (low < beyond && row + 1 < rows_) scan(row + 1, low, beyond);
            column = next_clear(y, blocker);
            low = std::max(low, diamonds[row][column - 1].far);
            if (low >= high) break;
        }
        return low;
    }

    void pass(int row, int first, int last) {
        if (first <= last) seen_.rows[y_of(row)] |= columns(first, last);
        farthest_ = std::max(farthest_, row);
    }

    const SquareSet& opaque_;
    SquareSet& seen_;
    const Point eye_;
    int vertical_;
    int rows_;  // that are on the map, with the eye's
    int farthest_ = 0;
};

/// The first and last rows in which something might be seen.
struct Rows {
    int top = map_height - 1;
    int bottom = 0;
};

template <int Side>
void cast_to_side(Point eye, const SquareSet& opaque, SquareSet& seen, Rows& rows) {
    Quadrant<Side> above(opaque, seen, eye, -1);
    const int blocker = above.cast_level();
    // One more for the walls.
    rows.top = std::clamp(above.cast(blocker) - 1, 0, rows.top);
    rows.bottom = std::clamp(Quadrant<Side>(opaque, seen, eye, 1).cast(blocker) + 1, rows.bottom, map_height - 1);
}

[[gnu::flatten]] void cast_from(Point eye, const SquareSet& opaque, SquareSet& seen, Rows& rows) {
    cast_to_side<1>(eye, opaque, seen, rows);
    cast_to_side<-1>(eye, opaque, seen, rows);
}

void look_out_of_gap(const Level& level, Point eye, SquareSet& seen, Rows& rows) {
    if (!level.bright().has(eye) || level.opaque().has(eye)) return;
    const auto is_wall = [&](Point at) {
        return at.x < map_width && at.y >= 0 && at.y < map_height && level.opaque().has(at);
    };
    const auto look_from = [&](Point front) {
        if (on_map(front) && level.bright().has(front) && !level.opaque().has(front))
            cast_from(front, level.opaque(), seen, rows);
    };
    const bool along = is_wall({eye.x - 1, eye.y}) && is_wall({eye.x + 1, eye.y});
    const bool across = is_wall({eye.x, eye.y - 1}) && is_wall({eye.x, eye.y + 1});
    for (const int side : {-1, 1}) {
        if (along) look_from({eye.x, eye.y + side});
        if (across) look_from({eye.x + side, eye.y});
    }
}

/// What follows from the clear squares that rays have reached. The strip must hold those with two columns to spare.
template <class Bits>
class Finisher {
public:
    Finisher(Strip<Bits> strip, const Level& level, Sight& sight)
        : strip_(strip), opaque_(level.opaque()), bright_(level.bright()), sight_(sight) {}

    void look_into_gaps() {
        const int bottom = sight_.bottom;
        const auto fronts = [&](int y) { return y <= bottom ? row(sight_.in_line, y) & row(bright_, y) : 0; };
        Bits above = 0;
        Bits here = fronts(sight_.top);
        for (int y = sight_.top; y <= bottom; ++y) {
            const Bits below = fronts(y + 1);
            const Bits opaque = row(opaque_, y);
            const Bits unseen = row(bright_, y) & ~opaque & ~here;
            Bits gaps = unseen & (above | below) & opaque << 1U & opaque >> 1U;
            if (const Bits beside = unseen & (here << 1U | here >> 1U); beside != 0 && y > 0 && y + 1 < map_height)
                gaps |= beside & row(opaque_, y - 1) & row(opaque_, y + 1);
            if (gaps != 0) strip_.put(sight_.in_line.rows[y], row(sight_.in_line, y) | gaps);
            above = std::exchange(here, below);
        }
    }

    /// From the outside in, so that the row before is still free of walls.
    void add_walls_and_light() {
        const int eye = sight_.from.y;
        const int bottom = sight_.bottom;
        for (int y = sight_.top; y < eye; ++y) finish_row(y, y + 1);
        for (int y = bottom; y > eye; --y) finish_row(y, y - 1);
        finish_row(eye, eye);
    }

private:
    Bits row(const SquareSet& set, int y) const { return strip_.of(set.rows[y]); }
    Bits columns(int first, int last) const { return static_cast<Bits>(column_range(first, last) >> strip_.west()); }
    Bits outwards(Bits bits) const { return bits | (bits & east_) << 1U | (bits & west_) >> 1U; }

    /// An opaque square is seen by the light of a clear one just before it, so a wall is lit from one side only.
    void finish_row(int y, int before) {
        const Bits clear = row(sight_.in_line, y);
        const Bits clear_before = row(sight_.in_line, before);
        const Bits walls = row(opaque_, y) & (east_ | west_);
        const Bits lit = clear & row(bright_, y);
        strip_.put(sight_.visible.rows[y], lit | (walls & outwards(lit | (clear_before & row(bright_, before)))));
        strip_.put(sight_.in_line.rows[y], clear | (walls & outwards(clear | clear_before)));
    }

    Strip<Bits> strip_;
    const SquareSet& opaque_;
    const SquareSet& bright_;
    Sight& sight_;
    Bits east_ = columns(sight_.from.x, map_width - 1);
    Bits west_ = columns(1, sight_.from.x);
};

template <class Bits>
[[gnu::flatten]] void finish(Strip<Bits> strip, const Level& level, Sight& sight) {
    Finisher finisher(strip, level, sight);
    finisher.look_into_gaps();
    finisher.add_walls_and_light();
}

}  // namespace

void work_out_sight(Sight& sight, const Level& level, Point from, bool blind) {
    sight.from = from;
    sight.blind = blind;
    sight.lighting_version = level.lighting_version();
    sight.clear();
    if (from == nowhere) return;

    Rows rows;
    cast_from(from, level.opaque(), sight.in_line, rows);
    look_out_of_gap(level, from, sight.in_line, rows);
    sight.top = rows.top;
    sight.bottom = rows.bottom;

    RowBits reached = 0;
    for (int y = rows.top; y <= rows.bottom; ++y) reached |= sight.in_line.rows[y];
    if (const auto strip = strip_from(first_column(reached) - 2); last_column(reached) + 2 < strip.west() + 64)
        finish(strip, level, sight);
    else finish(Strip<RowBits>{}, level, sight);

    // A beam can pass through rows in which it lights no square.
    while (sight.top < from.y - 1 && sight.in_line.rows[sight.top] == 0) ++sight.top;
    while (sight.bottom > from.y + 1 && sight.in_line.rows[sight.bottom] == 0) --sight.bottom;

    if (blind) {
        sight.visible = {};
        return;
    }
    const RowBits near = column_range(std::max(from.x - 1, 1), std::min(from.x + 1, map_width - 1));
    for (int y = std::max(from.y - 1, 0); y <= std::min(from.y + 1, map_height - 1); ++y) sight.visible.rows[y] |= near;
}

bool clear_line(const Level& level, Point from, Point to) {
    const int steps = steps_between(from, to);
    if (steps <= 1) return true;
    // In fixed point. The stride is rounded away from 0, and the start is at a half, so that halves round that way too.
    constexpr int unit = 1 << slope_bits;
    const auto stride = [steps](int length) { return length * unit / steps + sign(length); };
    const Point pace{stride(to.x - from.x), stride(to.y - from.y)};
    Point at{from.x * unit + unit / 2, from.y * unit + unit / 2};
    for (int left = steps - 1; left > 0; --left) {
        at = at + pace;
        if (level.opaque().has({at.x >> slope_bits, at.y >> slope_bits})) return false;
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
