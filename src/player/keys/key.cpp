#include "player/keys/key.hpp"

#include <algorithm>

#include "base/utf8.hpp"
#include "protocol/command.hpp"

namespace naiad {
namespace {

// Both in the order of `Direction`.
constexpr std::u32string_view direction_letters = U"kulnjbhy";
constexpr std::u32string_view direction_digits = U"89632147";

constexpr std::optional<Pace> pace_toward(std::size_t direction, Key key, bool number_pad) {
    const Key arrow = keys::up + static_cast<Key>(direction);
    if (key == arrow) return Pace::walk;
    if (key == shifted(arrow)) return Pace::run;

    const Key plain = (number_pad ? direction_digits : direction_letters)[direction];
    if (key == plain) return Pace::walk;
    if (key == (number_pad ? meta(plain) : plain - 'a' + 'A')) return Pace::run;
    if (!number_pad && key == control(plain)) return Pace::rush;
    return std::nullopt;
}

constexpr std::optional<Heading> find_heading(Key key, bool number_pad) {
    for (std::size_t direction = 0; direction < compass_points.size(); ++direction) {
        if (const auto pace = pace_toward(direction, key, number_pad)) return {{all_of<Direction>[direction], *pace}};
    }
    return std::nullopt;
}

}  // namespace

std::string key_name(Key key) {
    if (is_meta(key)) return "M-" + key_name(key & ~keys::meta_bit);
    if ((key & keys::shift_bit) != 0) return "Shift-" + key_name(key & ~keys::shift_bit);
    switch (key) {
        case ' ': return "Space";
        case keys::tab: return "Tab";
        case keys::enter: return "Enter";
        case keys::escape: return "Esc";
        case keys::backspace: return "Backspace";
        default: break;
    }
    if (key < ' ') return {'^', static_cast<char>(key + '@')};
    if (is_text(key)) return to_utf8({&key, 1});
    if (key < keys::up || key >= keys::unnamed) return "function key";
    constexpr const char* names[] = {"Up", "PgUp", "Right", "PgDn", "Down", "End", "Left", "Home", "Centre", "Delete"};
    return names[key - keys::up];
}

std::optional<Heading> heading_of(Key key, bool number_pad) {
    // Agents press millions of keys.
    static constexpr auto plain_keys = [] {
        std::array<std::array<std::optional<Heading>, 128>, 2> headings{};
        for (Key plain = 0; plain < headings[0].size(); ++plain) {
            headings[0][plain] = find_heading(plain, false);
            headings[1][plain] = find_heading(plain, true);
        }
        return headings;
    }();
    return key < plain_keys[0].size() ? plain_keys[number_pad ? 1 : 0][key] : find_heading(key, number_pad);
}

int edited_count(int count, Key key) {
    return is_digit(key) ? std::min(count * 10 + static_cast<int>(key - '0'), largest_count) : count / 10;
}

Key translated(Key key, KeyLayout layout) {
    if (layout == KeyLayout::usual) return key;
    static constexpr EnumArray<KeyLayout, std::u32string_view> pairs{{U"", U"172839", U"yzYZ\x19\x1a"}};
    const std::size_t place = pairs[layout].find(key);
    return place == std::u32string_view::npos ? key : pairs[layout][place ^ 1U];
}

}  // namespace naiad
