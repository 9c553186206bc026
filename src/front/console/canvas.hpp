// A screen as a value. Everything is drawn here first, so that a front end only has to show it.
#pragma once

#include <array>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include <variant>
#include "base/colour.hpp"
#include "base/columns.hpp"
#include "base/point.hpp"
#include "player/keys/key.hpp"
#include "player/options/style.hpp"

namespace naiad {

namespace styles {
inline constexpr Style heading{.bold = true};
inline constexpr Style key{.colour = Colour::yellow};
inline constexpr Style hint{.colour = Colour::cyan};
inline constexpr Style faint{.colour = Colour::black};
inline constexpr Style alarm{.colour = Colour::orange};
inline constexpr Style waiting{.reverse = true};
}  // namespace styles

struct Glyph {
    char32_t character = ' ';  // 0 in the right half of a wide one
    Style style;
    std::array<char32_t, 4> accents{};  // as many as curses can show

    /// The character with its accents.
    std::u32string text() const;
    bool is_blank() const { return character == ' ' && accents[0] == 0 && !style.reverse; }

    bool operator==(const Glyph&) const = default;
};

/// A part of the screen that can be clicked: a key, an item by its letter, a command by its name, or the map with the
/// square that would lie at the screen's corner.
struct Hotspot {
    Area area;
    std::variant<Key, char, std::string_view, Point> target;
};

/// Points are {column, row}. What does not fit is cut off.
class Canvas {
public:
    explicit Canvas(Point size);

    Point size() const { return size_; }
    int width() const { return size_.x; }
    int height() const { return size_.y; }

    /// Writes the text's printable form, and returns the point after it.
    Point write(Point at, std::string_view text, Style style = {});
    /// One character of the map. Returns false if it would not take just one column.
    bool put(Point at, char32_t character, Style style);
    void restyle(Point at, int width, Style style);
    void remove_colours();
    /// Makes it as new.
    void clear();
    /// Takes the rows from `first_row` on, and the cursor, of a canvas that is as wide.
    void copy_from(const Canvas& sheet, int first_row);
    /// Pushes the rest of the row to the right. They must fit.
    void insert_blanks(Point at, int count);
    /// Blanks a row from this point to the right edge.
    void clear_from(Point at);

    const Glyph& operator[](Point at) const { return glyphs_[at.y * size_.x + at.x]; }
    /// Row by row.
    std::span<const Glyph> glyphs() const { return glyphs_; }

    std::optional<Point> cursor;  // hidden if unset
    std::vector<Hotspot> hotspots;

private:
    void place(Point at, char32_t character, Style style);

    Point size_;
    std::vector<Glyph> glyphs_;
};

}  // namespace naiad
