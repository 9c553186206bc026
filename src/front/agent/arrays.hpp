// The observation of the NetHack Learning Environment, in memory that the caller owns.
#pragma once

#include <array>
#include <cstdint>
#include "base/point.hpp"

namespace naiad {

inline constexpr int array_columns = map_width - 1;
inline constexpr int array_squares = array_columns * map_height;
inline constexpr int inventory_rows = 55;
inline constexpr int line_length = 80;
inline constexpr int tty_rows = 24;
inline constexpr int message_length = 256;
inline constexpr int blstats_length = 27;

/// The first ten are always filled, and the rest unless they are null. Only what has changed is written, so nobody
/// else may write to them.
struct Arrays {
    std::int16_t* glyphs = nullptr;
    std::uint8_t* chars = nullptr;
    std::uint8_t* colors = nullptr;
    std::uint8_t* specials = nullptr;
    std::int64_t* blstats = nullptr;
    std::uint8_t* message = nullptr;
    std::int16_t* inv_glyphs = nullptr;
    std::uint8_t* inv_letters = nullptr;
    std::uint8_t* inv_oclasses = nullptr;
    std::uint8_t* inv_strs = nullptr;

    std::uint8_t* screen_descriptions = nullptr;
    std::uint8_t* tty_chars = nullptr;  // these three go together
    std::int8_t* tty_colors = nullptr;
    std::uint8_t* tty_cursor = nullptr;
    std::int32_t* misc = nullptr;
    std::int32_t* program_state = nullptr;
    std::int32_t* internal = nullptr;
};

/// Room for the first ten.
struct BasicArrays {
    std::array<std::int16_t, array_squares> glyphs{};
    std::array<std::uint8_t, array_squares> chars{};
    std::array<std::uint8_t, array_squares> colors{};
    std::array<std::uint8_t, array_squares> specials{};
    std::array<std::int64_t, blstats_length> blstats{};
    std::array<std::uint8_t, message_length> message{};
    std::array<std::int16_t, inventory_rows> inv_glyphs{};
    std::array<std::uint8_t, inventory_rows> inv_letters{};
    std::array<std::uint8_t, inventory_rows> inv_oclasses{};
    std::array<std::uint8_t, std::size_t{inventory_rows} * line_length> inv_strs{};

    Arrays pointers() {
        return {glyphs.data(),  chars.data(),      colors.data(),      specials.data(),     blstats.data(),
                message.data(), inv_glyphs.data(), inv_letters.data(), inv_oclasses.data(), inv_strs.data()};
    }
    bool operator==(const BasicArrays&) const = default;
};

}  // namespace naiad
