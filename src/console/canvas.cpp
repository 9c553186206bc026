#include "console/canvas.hpp"

#include <algorithm>
#include <cwchar>
#include <span>

#include "base/text.hpp"
#include "keys/utf8.hpp"

namespace naiad {
namespace {

/// Negative for a character that the locale cannot show.
int locale_width(char32_t character) { return wcwidth(static_cast<wchar_t>(character)); }
int columns_of(char32_t character) { return locale_width(character) < 0 ? 1 : locale_width(character); }

/// How many of the characters fit in the width.
std::size_t fitting(std::u32string_view characters, int width) {
    std::size_t count = 0;
    for (const char32_t character : characters) {
        width -= columns_of(character);
        if (width < 0) break;
        ++count;
    }
    return count;
}

}  // namespace

Canvas::Canvas(Point size) : size_(size), glyphs_(static_cast<std::size_t>(size.x) * size.y) {}

Point Canvas::write(Point at, std::string_view text, Style style) {
    const Area whole{{0, 0}, size_ - Point{1, 1}};
    std::optional<Point> previous;
    for (const char32_t character : characters_of(text)) {
        const int columns = columns_of(character);
        if (columns == 0) {
            if (previous) glyphs_[previous->y * size_.x + previous->x].characters += character;
            continue;
        }
        previous.reset();
        if (whole.contains(at) && at.x + columns <= size_.x) {
            place(at, {{locale_width(character) < 0 ? U'?' : character}, style});
            if (columns == 2) place(at + Point{1, 0}, {U"", style});
            previous = at;
        }
        at.x += columns;
    }
    return at;
}

bool Canvas::put(Point at, char32_t character, Style style) {
    if (character >= 0x7f && locale_width(character) != 1) return false;
    if (Area{{0, 0}, size_ - Point{1, 1}}.contains(at)) place(at, {{character}, style});
    return true;
}

void Canvas::remove_colours() {
    for (Glyph& glyph : glyphs_) glyph.style.colour = Colour::plain;
}

void Canvas::restyle(Point at, int width, Style style) {
    if (at.y < 0 || at.y >= size_.y) return;
    for (int x = std::max(at.x, 0); x < std::min(at.x + width, size_.x); ++x) glyphs_[at.y * size_.x + x].style = style;
}

void Canvas::copy_from(const Canvas& sheet, int first_row) {
    const auto rows = std::span(sheet.glyphs_).subspan(static_cast<std::size_t>(first_row) * size_.x);
    std::ranges::copy(rows.first(std::min(rows.size(), glyphs_.size())), glyphs_.begin());
    if (sheet.cursor) cursor = *sheet.cursor - Point{0, first_row};
}

void Canvas::clear_from(Point at) { write(at, std::string(std::max(size_.x - at.x, 0), ' ')); }

std::string Canvas::row_text(int row) const {
    std::string text;
    for (int x = 0; x < size_.x; ++x) text += to_utf8((*this)[{x, row}].characters);
    return text.substr(0, text.find_last_not_of(' ') + 1);
}

/// Covering one half of a wide character blanks the other.
void Canvas::place(Point at, Glyph glyph) {
    const std::size_t index = static_cast<std::size_t>(at.y) * size_.x + at.x;
    if (glyphs_[index].characters.empty()) glyphs_[index - 1] = {};
    if (at.x + 1 < size_.x && glyphs_[index + 1].characters.empty()) glyphs_[index + 1] = {};
    glyphs_[index] = std::move(glyph);
}

int width_of(std::string_view text) {
    int width = 0;
    for (const char32_t character : characters_of(text)) width += columns_of(character);
    return width;
}

std::string shortened(std::string_view text, int width) {
    if (width_of(text) <= width) return printable(text);
    const std::u32string characters = characters_of(text);
    return to_utf8(characters.substr(0, fitting(characters, width - 2))) + "..";
}

std::vector<std::string> wrapped(std::string_view text, int width) {
    const std::u32string characters = characters_of(text);
    std::u32string_view rest = characters;
    std::vector<std::string> lines;
    do {
        std::size_t length = std::max<std::size_t>(fitting(rest, width), 1);
        if (length < rest.size()) {
            const std::size_t space = rest.rfind(' ', length);
            if (space != std::u32string_view::npos) length = rest.find_first_not_of(' ', space);
        }
        length = std::min(length, rest.size());
        lines.push_back(to_utf8(rest.substr(0, length)));
        rest.remove_prefix(length);
    } while (!rest.empty());
    return lines;
}

std::vector<std::string> all_wrapped(const std::vector<std::string>& lines, int width) {
    std::vector<std::string> all;
    for (const std::string& line : lines) {
        for (std::string& part : wrapped(line, width)) all.push_back(std::move(part));
    }
    return all;
}

}  // namespace naiad
