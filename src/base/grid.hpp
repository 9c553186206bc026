// A value, or a bit, for every square of the map.
#pragma once

#include <bit>

#include <algorithm>
#include "base/point.hpp"

namespace naiad {

template <class Value>
struct Grid {
    std::array<Value, std::size_t{map_width} * map_height> squares{};

    constexpr Value& operator[](Point at) { return squares[at.y * map_width + at.x]; }
    constexpr const Value& operator[](Point at) const { return squares[at.y * map_width + at.x]; }
    /// The neighbours of one square share most of this sum, which the compiler does not see in `at + offset`.
    constexpr const Value& beside(Point at, Point offset) const {
        return squares[static_cast<std::size_t>(at.y * map_width + at.x) +
                       static_cast<std::size_t>(offset.y * map_width + offset.x)];
    }
    bool operator==(const Grid&) const = default;
};

/// One row of the map, with column x in bit x.
__extension__ using RowBits = unsigned __int128;

/// A shift of all 128 bits takes several instructions, and a look at this takes one.
inline constexpr auto column_bits = [] {
    std::array<RowBits, 128> bits{};
    for (std::size_t x = 0; x < bits.size(); ++x) bits[x] = RowBits{1} << x;
    return bits;
}();

constexpr RowBits column_bit(int x) { return column_bits[x]; }

/// Columns `first` to `last`, both included. Needs `first <= last + 1`.
constexpr RowBits column_range(int first, int last) { return column_bit(last + 1) - column_bit(first); }

/// The westernmost column of a row that is not empty.
constexpr int first_column(RowBits row) {
    const auto low = static_cast<std::uint64_t>(row);
    return low != 0 ? std::countr_zero(low) : 64 + std::countr_zero(static_cast<std::uint64_t>(row >> 64));
}

/// The easternmost column of a row that is not empty.
constexpr int last_column(RowBits row) {
    const auto high = static_cast<std::uint64_t>(row >> 64);
    return high != 0 ? 127 - std::countl_zero(high) : 63 - std::countl_zero(static_cast<std::uint64_t>(row));
}

constexpr std::size_t squares_in(RowBits row) {
    // Plain x86-64 counts bits by a call, and most halves are empty.
    const auto count = [](std::uint64_t half) { return half == 0 ? 0 : static_cast<std::size_t>(std::popcount(half)); };
    return count(static_cast<std::uint64_t>(row)) + count(static_cast<std::uint64_t>(row >> 64));
}

struct SquareSet {
    std::array<RowBits, map_height> rows{};

    static constexpr SquareSet everywhere() {
        SquareSet all;
        all.rows.fill(column_range(0, map_width - 1));
        return all;
    }

    bool has(Point at) const {
        static_assert(std::endian::native == std::endian::little);
        const auto x = static_cast<unsigned>(at.x);
        return ((reinterpret_cast<const unsigned char*>(&rows[at.y])[x / 8] >> (x % 8)) & 1U) != 0;
    }
    constexpr void add(Point at) { rows[at.y] |= column_bit(at.x); }
    constexpr void remove(Point at) { rows[at.y] &= ~column_bit(at.x); }
    constexpr void set(Point at, bool present) { present ? add(at) : remove(at); }

    // With these two a set is a list of its squares in reading order, so dice can pick from it.
    constexpr std::size_t size() const {
        std::size_t count = 0;
        for (const RowBits row : rows) count += squares_in(row);
        return count;
    }
    constexpr Point operator[](std::size_t index) const {
        int y = 0;
        while (index >= squares_in(rows[y])) index -= squares_in(rows[y++]);
        RowBits rest = rows[y];
        for (; index > 0; --index) rest &= rest - 1;
        return {first_column(rest), y};
    }
    constexpr bool empty() const { return *this == SquareSet{}; }

    /// Visits those of its squares that lie in an area.
    constexpr void for_each_in(const Area& area, auto&& visit) const {
        const RowBits columns = column_range(std::max(area.first.x, 0), std::min(area.last.x, map_width - 1));
        const int last_row = std::min(area.last.y, map_height - 1);
        for (int y = std::max(area.first.y, 0); y <= last_row; ++y) {
            if (rows[y] == 0) [[likely]]
                continue;
            for (RowBits rest = rows[y] & columns; rest != 0; rest &= rest - 1) visit(Point{first_column(rest), y});
        }
    }

    /// Keeps only the squares that are in another set too.
    constexpr SquareSet& operator&=(const SquareSet& other) {
        for (int y = 0; y < map_height; ++y) rows[y] &= other.rows[y];
        return *this;
    }

    constexpr void add(const Area& area) {
        for (int y = area.first.y; y <= area.last.y; ++y) rows[y] |= column_range(area.first.x, area.last.x);
    }

    /// Takes out the squares of another set.
    constexpr SquareSet& operator-=(const SquareSet& other) {
        for (int y = 0; y < map_height; ++y) rows[y] &= ~other.rows[y];
        return *this;
    }

    constexpr void for_each(auto&& visit) const {
        for (int y = 0; y < map_height; ++y) {
            for (RowBits rest = rows[y]; rest != 0; rest &= rest - 1) visit(Point{first_column(rest), y});
        }
    }

    bool operator==(const SquareSet&) const = default;
};

}  // namespace naiad
