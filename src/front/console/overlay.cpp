#include "front/console/overlay.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "front/console/game_panels.hpp"

namespace naiad {
namespace {

/// Returns the point after the text. The last column stays free for the cursor.
Point draw_wrapped(Canvas& canvas, int row, std::string_view text, Style style = {}) {
    Point end;
    for (const std::string& line : wrapped(text, canvas.width() - 1)) {
        canvas.clear_from({0, row});
        end = canvas.write({0, row++}, line, style);
    }
    return end;
}

/// Where the character after the first `bytes` of a wrapped text is.
Point point_in_wrapped(std::string_view text, std::size_t bytes, int width) {
    Point at;
    for (int row = 0; const std::string& line : wrapped(text, width)) {
        at = {width_of(line.substr(0, bytes)), row++};
        if (bytes < line.size()) break;
        bytes -= line.size();
    }
    return at;
}

void draw_prompt(Canvas& canvas, const Display& display) {
    const std::string text = display.line + display.after_caret;
    const Point end = draw_wrapped(canvas, 0, text);
    canvas.write(end, display.completion, styles::hint);
    if (!display.hint.empty()) draw_wrapped(canvas, end.y + 1, display.hint, styles::hint);
    canvas.cursor = point_in_wrapped(text, printable(display.line).size(), canvas.width() - 1);
}

/// A menu of one page stands at the right and leaves the rest of the map in sight. Several pages take the whole
/// screen, so that they do not jump about.
int menu_column(const Canvas& canvas, const Display& display) {
    if (display.pages != 1) return 0;
    int width = width_of(display.footer) + width_of(display.hint) + 2;
    for (const Row& row : display.rows) width = std::max(width, width_of(row.text));
    const int column = std::min(std::min(canvas.width(), map_width) - 1 - width, map_width / 2);
    constexpr int least_worth_showing = 10;
    return column < least_worth_showing ? 0 : column;
}

void draw_menu(Canvas& canvas, const Display& display, const Options& options) {
    canvas.hotspots.clear();
    const int column = options.menu_overlay ? menu_column(canvas, display) : 0;
    const int last_row = static_cast<int>(display.rows.size());
    for (int row = 0; row < canvas.height(); ++row) {
        if (column == 0 || (row >= Layout(canvas.size(), options.statuslines).status_row && row <= last_row))
            canvas.clear_from({0, row});
        else canvas.clear_from({row <= last_row ? column - 1 : map_width, row});
    }
    for (int row = 0; const Row& shown : display.rows) {
        // Patterns are written for the line without its letter.
        const std::string text = shown.text.substr(shown.key != 0 && shown.key < keys::up ? 4 : 0);
        Style style = shown.heading ? options.menu_headings : item_style(text, shown.beatitude, options);
        style.reverse = style.reverse || shown.current;
        if (shown.key != 0) canvas.hotspots.push_back({{{column, row}, {canvas.width(), row}}, shown.key});
        canvas.write({column, row++}, shortened(shown.text, canvas.width() - column), style);
    }
    canvas.hotspots.push_back({{{column, last_row}, {canvas.width(), last_row}}, Key{' '}});
    canvas.cursor = canvas.write({column, last_row}, display.footer, styles::waiting) + Point{1, 0};
    canvas.write(*canvas.cursor + Point{1, 0}, display.hint, styles::hint);
}

}  // namespace

void draw_message(Canvas& canvas, std::string_view text, bool more, bool bold_mark) {
    Point end = draw_wrapped(canvas, 0, text);
    if (!more) return;
    if (end.x + width_of(more_mark) > canvas.width()) {
        end = {0, end.y + 1};
        canvas.clear_from(end);
    }
    Style style = styles::waiting;
    style.bold = bold_mark;
    canvas.cursor = canvas.write(end, more_mark, style);
}

void draw_display(Canvas& canvas, const Display& display, const Options& options) {
    if (display.footer.empty()) draw_prompt(canvas, display);
    else draw_menu(canvas, display, options);
}

}  // namespace naiad
