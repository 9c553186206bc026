// A value, or a bit, for every square of the map.
#pragma once

#include <bit>

#include <algorithm>
#include <cstring>
#include "base/point.hpp"

namespace naiad {

/// In reading order.
constexpr std::size_t square_number(Point at) { return static_cast<unsigned>(at.y * map_width + at.x); }

template <class Value>
struct Grid {
    static_assert(std::is_trivially_copyable_v<Value>);
    // In a union, so that only the constructor fills it. Square by square that takes ten times as long.
    union {
        std::array<Value, std::size_t{map_width} * map_height> squares;
    };

    Grid() {
        const std::array<Value, map_width> row{};
        for (int y = 0; y < map_height; ++y) std::memcpy(static_cast<void*>(&(*this)[{0, y}]), row.data(), sizeof row);
    }

    constexpr Value& operator[](Point at) { return squares[square_number(at)]; }
    constexpr const Value& operator[](Point at) const { return squares[square_number(at)]; }
    bool operator==(const Grid& other) const { return squares == other.squares; }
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

/// From west to east.
constexpr void for_each_in_row(RowBits row, int y, auto&& visit) {
    for (int west = 0; row != 0; west += 64, row >>= 64U) {
        for (auto rest = static_cast<std::uint64_t>(row); rest != 0; rest &= rest - 1)
            visit(Point{west + std::countr_zero(rest), y});
    }
}

/// For plain x86-64, `std::popcount` is a call that takes twice as long.
constexpr std::size_t count_bits(std::uint64_t bits) {
    bits -= bits >> 1U & 0x5555555555555555U;
    bits = (bits & 0x3333333333333333U) + (bits >> 2U & 0x3333333333333333U);
    return static_cast<std::size_t>(((bits + (bits >> 4U)) & 0x0f0f0f0f0f0f0f0fU) * 0x0101010101010101U >> 56U);
}

constexpr std::size_t squares_in(RowBits row) {
    // Most halves are empty.
    const auto count = [](std::uint64_t half) { return half == 0 ? 0 : count_bits(half); };
    return count(static_cast<std::uint64_t>(row)) + count(static_cast<std::uint64_t>(row >> 64));
}

/// The columns from a multiple of 8 on, for as many as fit into `Bits`. Most of what concerns a square lies within 64,
/// which take a third of the instructions that a whole row does.
template <class Bits>
struct Strip {
    int first_byte = 0;

    int west() const { return 8 * first_byte; }
    Bits of(const RowBits& row) const {
        Bits bits = 0;
        std::memcpy(&bits, reinterpret_cast<const char*>(&row) + first_byte, sizeof bits);
        return bits;
    }
    void put(RowBits& row, Bits bits) const {
        std::memcpy(reinterpret_cast<char*>(&row) + first_byte, &bits, sizeof bits);
    }
};

/// It has that column, and at least 56 more.
inline Strip<std::uint64_t> strip_from(int column) { return {std::clamp(column, 0, 64) / 8}; }

struct SquareSet {
    std::array<RowBits, map_height> rows{};

    static constexpr SquareSet everywhere() {
        SquareSet all;
        all.rows.fill(column_range(0, map_width - 1));
        return all;
    }

    bool has(Point at) const {
        const auto x = static_cast<unsigned>(at.x);
        return ((half_of(at) >> (x % 64)) & 1U) != 0;
    }
    void add(Point at) { put_half(at, half_of(at) | bit_in_half(at)); }
    void remove(Point at) { put_half(at, half_of(at) & ~bit_in_half(at)); }
    void set(Point at, bool present) { present ? add(at) : remove(at); }

    /// The 64 columns of the square's row among which it lies.
    std::uint64_t half_of(Point at) const {
        std::uint64_t half = 0;
        std::memcpy(&half, reinterpret_cast<const char*>(rows.data()) + place_of_half(at), sizeof half);
        return half;
    }

    // With these two a set is a list of its squares in reading order, so dice can pick from it.
    constexpr std::size_t size() const {
        std::size_t count = 0;
        for (const RowBits row : rows) count += squares_in(row);
        return count;
    }
    constexpr Point operator[](std::size_t index) const {
        int y = 0;
        for (std::size_t count = squares_in(rows[y]); index >= count; count = squares_in(rows[++y])) index -= count;
        const std::size_t in_west = count_bits(static_cast<std::uint64_t>(rows[y]));
        const int west = index < in_west ? 0 : 64;
        auto rest = static_cast<std::uint64_t>(rows[y] >> west);
        for (index -= west == 0 ? 0 : in_west; index > 0; --index) rest &= rest - 1;
        return {west + std::countr_zero(rest), y};
    }
    constexpr bool empty() const {
        return std::ranges::all_of(rows, [](RowBits row) { return row == 0; });
    }

    /// Visits those of its squares that lie in an area.
    constexpr void for_each_in(const Area& area, auto&& visit) const {
        const RowBits columns = column_range(std::max(area.first.x, 0), std::min(area.last.x, map_width - 1));
        const int last_row = std::min(area.last.y, map_height - 1);
        for (int y = std::max(area.first.y, 0); y <= last_row; ++y) for_each_in_row(rows[y] & columns, y, visit);
    }

    /// As `for_each_in`, for a radius of up to 28.
    void for_each_around(Point centre, int radius, auto&& visit) const {
        const int west = std::max(centre.x - radius, 0);
        const auto strip = strip_from(west);
        const std::uint64_t columns = ((std::uint64_t{2} << (centre.x + radius - west)) - 1) << (west - strip.west());
        const RowBits* const end = rows.data() + std::min(centre.y + radius + 1, map_height);
        for (const RowBits* row = rows.data() + std::max(centre.y - radius, 0); row < end; ++row) {
            if ((strip.of(*row) & columns) == 0) [[likely]]
                continue;
            for (std::uint64_t rest = strip.of(*row) & columns; rest != 0; rest &= rest - 1)
                visit(Point{strip.west() + std::countr_zero(rest), static_cast<int>(row - rows.data())});
        }
    }

    /// Keeps only the squares that are in another set too.
    constexpr SquareSet& operator&=(const SquareSet& other) {
        for (int y = 0; y < map_height; ++y) rows[y] &= other.rows[y];
        return *this;
    }

    constexpr SquareSet& operator|=(const SquareSet& other) {
        for (int y = 0; y < map_height; ++y) rows[y] |= other.rows[y];
        return *this;
    }

    constexpr void add(const SquareSet& other) { *this |= other; }
    constexpr void remove(const SquareSet& other) { *this -= other; }

    constexpr void add(Area area) {
        const RowBits columns = column_range(area.first.x, area.last.x);
        for (int y = area.first.y; y <= area.last.y; ++y) rows[y] |= columns;
    }

    constexpr void remove(Area area) {
        const RowBits others = ~column_range(area.first.x, area.last.x);
        for (int y = area.first.y; y <= area.last.y; ++y) rows[y] &= others;
    }

    /// A square of the map, and those beside it.
    void add_around(Point at) {
        const Strip<std::uint16_t> strip{(at.x - 1) / 8};
        const unsigned columns = 7U << (at.x - 1 - strip.west());
        const auto add_to = [&](RowBits& row) { strip.put(row, static_cast<std::uint16_t>(strip.of(row) | columns)); };
        if (at.y > 0) add_to(rows[at.y - 1]);
        add_to(rows[at.y]);
        if (at.y + 1 < map_height) add_to(rows[at.y + 1]);
    }

    /// Takes out the squares of another set.
    constexpr SquareSet& operator-=(const SquareSet& other) {
        for (int y = 0; y < map_height; ++y) rows[y] &= ~other.rows[y];
        return *this;
    }

    void for_each(auto&& visit) const {
        for (int half = 0; half < 2 * map_height; ++half) {
            const Point west{half % 2 * 64, half / 2};
            for (std::uint64_t rest = half_of(west); rest != 0; rest &= rest - 1)
                visit(Point{west.x + std::countr_zero(rest), west.y});
        }
    }

    bool operator==(const SquareSet&) const = default;

    static std::size_t place_of_half(Point at) {
        static_assert(std::endian::native == std::endian::little);
        return sizeof(std::uint64_t) * (2 * static_cast<unsigned>(at.y) + static_cast<unsigned>(at.x) / 64);
    }
    static std::uint64_t bit_in_half(Point at) { return std::uint64_t{1} << (static_cast<unsigned>(at.x) % 64); }
    void put_half(Point at, std::uint64_t half) {
        std::memcpy(reinterpret_cast<char*>(rows.data()) + place_of_half(at), &half, sizeof half);
    }
};

inline constexpr SquareSet all_squares = SquareSet::everywhere();

/// What has a value for each square, and holds them in some other way than a grid.
template <class Map>
concept SavedAsGrid = requires(const Map& map) { Map(map.spread()); };

}  // namespace naiad
