#include "front/console/canvas.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "base/utf8.hpp"

namespace naiad {
namespace {

void add_accent(Glyph& glyph, char32_t accent) {
    const std::span<char32_t> accents = glyph.accents;
    if (const auto free = std::ranges::find(accents, 0); free != accents.end()) *free = accent;
}

}  // namespace

std::u32string Glyph::text() const {
    if (character == 0) return {};
    return character + std::u32string(accents.begin(), std::ranges::find(accents, 0));
}

Canvas::Canvas(Point size) : size_(size), glyphs_(static_cast<std::size_t>(size.x) * size.y) {}

Point Canvas::write(Point at, std::string_view text, Style style) {
    const Area whole{{0, 0}, size_ - Point{1, 1}};
    std::optional<Point> previous;
    for (const char32_t character : characters_of(text)) {
        const int columns = columns_of(character);
        if (columns == 0) {
            if (previous) add_accent(glyphs_[previous->y * size_.x + previous->x], character);
            continue;
        }
        previous.reset();
        if (whole.contains(at) && at.x + columns <= size_.x) {
            place(at, locale_width(character) < 0 ? U'?' : character, style);
            if (columns == 2) place(at + Point{1, 0}, 0, style);
            previous = at;
        }
        at.x += columns;
    }
    return at;
}

bool Canvas::put(Point at, char32_t character, Style style) {
    if (character >= 0x7f && locale_width(character) != 1) return false;
    if (Area{{0, 0}, size_ - Point{1, 1}}.contains(at)) place(at, character, style);
    return true;
}

void Canvas::remove_colours() {
    for (Glyph& glyph : glyphs_) glyph.style.colour = Colour::plain;
}

void Canvas::clear() {
    std::ranges::fill(glyphs_, Glyph{});
    cursor.reset();
    hotspots.clear();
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

void Canvas::insert_blanks(Point at, int count) {
    const std::span<Glyph> rest = std::span(glyphs_).subspan(at.y * size_.x + at.x, size_.x - at.x);
    std::ranges::copy_backward(rest.first(rest.size() - count), rest.end());
    std::ranges::fill(rest.first(count), Glyph{});
}

void Canvas::clear_from(Point at) {
    at.x = std::max(at.x, 0);
    if (at.y < 0 || at.y >= size_.y || at.x >= size_.x) return;
    place(at, ' ', {});
    std::fill_n(&glyphs_[at.y * size_.x + at.x], size_.x - at.x, Glyph{});
}

/// Covering one half of a wide character blanks the other.
void Canvas::place(Point at, char32_t character, Style style) {
    const std::size_t index = static_cast<std::size_t>(at.y) * size_.x + at.x;
    if (glyphs_[index].character == 0) glyphs_[index - 1] = {};
    if (at.x + 1 < size_.x && glyphs_[index + 1].character == 0) glyphs_[index + 1] = {};
    glyphs_[index] = {character, style};
}

}  // namespace naiad
