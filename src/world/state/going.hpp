// What a step onto each square meets, in a form that tells of all eight neighbours at once.
#pragma once

#include "base/grid.hpp"

namespace naiad {

/// A square is `clear` if it is plain ground with no door, trap or item on it.
enum class Going : std::uint8_t { rock = 0, clear = 1, other = 8 };

/// Some of the squares beside one: a byte for each column, and in it a bit for each row.
using Sides = std::uint32_t;

inline constexpr Sides all_sides = 0x070507;
inline constexpr Sides west_and_east = 0x020002;
inline constexpr Sides north_and_south = 0x000500;

constexpr Point offset_of_side(std::size_t bit) {
    return {static_cast<int>(bit / 8) - 1, static_cast<int>(bit % 8) - 1};
}

class GoingMap {
public:
    struct Around {
        Sides clear = 0;
        Sides other = 0;
    };

    /// With nobody on it.
    bool is_clear(Point at) const { return squares_[place_of(at)] == index_of(Going::clear); }
    bool is_occupied(Point at) const { return (squares_[place_of(at)] & occupied) != 0; }
    /// The first square must be on the map, and the one beside it need not be.
    bool is_occupied_beside(Point at, Point offset) const {
        return (squares_[place_of(at) + static_cast<std::size_t>(offset.y * map_width + offset.x)] & occupied) != 0;
    }
    /// Those that have nobody on them.
    Around around(Point at) const {
        const std::size_t west = place_of(at) - 1;
        const Sides both = three_from(west - map_width) | three_from(west) << 1U | three_from(west + map_width) << 2U;
        constexpr Sides three_rows = 0x070707;
        return {both & three_rows, both >> 3U & three_rows};
    }

    /// For one who wants it in the cache.
    const std::uint8_t* address_of(Point at) const { return &squares_[place_of(at)]; }

    void set(Point at, Going going) {
        const bool taken = is_occupied(at);
        set_free(at, going);
        if (taken) occupy(at);
    }
    void set_free(Point at, Going going) { squares_[place_of(at)] = static_cast<std::uint8_t>(going); }
    // While a body is there, the going is shifted out of the way.
    void occupy(Point at) {
        if (std::uint8_t& square = squares_[place_of(at)]; (square & occupied) == 0)
            square = static_cast<std::uint8_t>(square << 1U | occupied);
    }
    void vacate(Point at) {
        if (std::uint8_t& square = squares_[place_of(at)]; (square & occupied) != 0) square = square >> 1U & goings;
    }

private:
    static constexpr std::uint8_t goings = 0x09;
    static constexpr std::uint8_t occupied = 0x40;
    /// Of rock before and after the map. Column 0 is rock too, and serves both sides.
    static constexpr std::size_t margin = map_width + 4;

    static std::size_t place_of(Point at) { return margin + square_number(at); }
    Sides three_from(std::size_t place) const {
        Sides three = 0;
        std::memcpy(&three, &squares_[place], sizeof three);
        return three & goings * 0x010101U;
    }

    std::array<std::uint8_t, std::size_t{map_width} * map_height + 2 * margin> squares_{};
};

}  // namespace naiad
