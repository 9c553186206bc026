// Key codes, the same for every front end.
#pragma once

#include <optional>
#include <string>

#include "base/point.hpp"

namespace naiad {

/// A Unicode character or one of the named keys below, perhaps with Meta or Shift.
using Key = char32_t;

namespace keys {

inline constexpr Key tab = '\t';
inline constexpr Key enter = '\r';  // '\n' is ^J, which rushes south
inline constexpr Key escape = 0x1b;
inline constexpr Key backspace = 0x7f;

// Past the end of Unicode. The first eight are in the order of `Direction`, as they lie on a number pad.
inline constexpr Key up = 0x110000;
inline constexpr Key page_up = up + 1;
inline constexpr Key right = up + 2;
inline constexpr Key page_down = up + 3;
inline constexpr Key down = up + 4;
inline constexpr Key end = up + 5;
inline constexpr Key left = up + 6;
inline constexpr Key home = up + 7;
inline constexpr Key centre = up + 8;
inline constexpr Key delete_forward = up + 9;
inline constexpr Key unnamed = up + 10;  // any other, such as a function key

inline constexpr Key first_row = up + 16;  // and on: a row of a list that was pointed at

inline constexpr Key meta_bit = 1U << 24U;
inline constexpr Key shift_bit = 1U << 25U;  // only on named keys

}  // namespace keys

constexpr Key control(Key letter) { return letter & 0x1fU; }
constexpr Key meta(Key key) { return key | keys::meta_bit; }
constexpr Key shifted(Key key) { return key | keys::shift_bit; }

constexpr bool is_meta(Key key) { return (key & keys::meta_bit) != 0; }
constexpr bool is_digit(Key key) { return key >= '0' && key <= '9'; }
constexpr bool is_enter(Key key) { return key == keys::enter || key == '\n'; }
constexpr bool is_backspace(Key key) { return key == keys::backspace || key == control('h'); }
constexpr bool is_cancel(Key key) { return key == keys::escape || key == control('c'); }

/// Whether the key types a character.
constexpr bool is_text(Key key) { return (key >= ' ' && key < 0x7f) || (key >= 0xa0 && key < keys::up); }

/// The key as a printable ASCII character, or 0.
constexpr char ascii_of(Key key) { return key >= ' ' && key < 0x7f ? static_cast<char>(key) : '\0'; }

/// "d", "^D", "M-d", "Enter".
std::string key_name(Key key);

// `phone` has 1 2 3 at the top; `german` has y and z swapped.
NAIAD_ENUM(KeyLayout, std::uint8_t, usual, phone, german)

/// The key of the usual layout that means the same as a command or a direction.
Key translated(Key key, KeyLayout layout);

NAIAD_ENUM(Pace, std::uint8_t, walk, run, rush)

struct Heading {
    Direction direction = Direction::self;
    Pace pace = Pace::walk;

    bool operator==(const Heading&) const = default;
};

/// Where a movement key points. With `number_pad` the digits move instead of the letters; arrows always do.
std::optional<Heading> heading_of(Key key, bool number_pad);

/// A count with one more digit typed, or with its last digit erased by Backspace.
int edited_count(int count, Key key);

}  // namespace naiad
