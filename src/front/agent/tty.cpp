#include "front/agent/tty.hpp"

#include <algorithm>
#include "front/console/status_lines.hpp"

namespace naiad {
namespace {

constexpr auto gray = static_cast<std::int8_t>(Colour::gray);

/// Blanks the rest of the row.
Point write_row(const Arrays& arrays, int row, std::string_view text) {
    for (std::size_t column = 0; column < line_length; ++column) {
        const bool blank = column >= text.size() || text[column] == ' ';
        arrays.tty_chars[row * line_length + static_cast<int>(column)] =
            blank ? ' ' : static_cast<std::uint8_t>(text[column]);
        arrays.tty_colors[row * line_length + static_cast<int>(column)] = blank ? std::int8_t{0} : gray;
    }
    return {std::min(static_cast<int>(text.size()), line_length - 1), row};
}

}  // namespace

void draw_tty(const Arrays& arrays, const Knowledge& known, const Dialogue& dialogue) {
    for (std::ptrdiff_t row = 0; row < map_height; ++row) {
        std::copy_n(arrays.chars + row * array_columns, array_columns, arrays.tty_chars + (row + 1) * line_length);
        std::copy_n(arrays.colors + row * array_columns, array_columns, arrays.tty_colors + (row + 1) * line_length);
        arrays.tty_chars[(row + 1) * line_length + array_columns] = ' ';
    }
    const Status status = known.status();
    const auto [first, second] = status_texts(status);
    write_row(arrays, tty_rows - 2, first);
    write_row(arrays, tty_rows - 1, second);

    const std::string_view message = reinterpret_cast<const char*>(arrays.message);
    const Display display = dialogue.display != nullptr ? *dialogue.display : Display{};
    Point cursor = write_row(
        arrays, 0,
        message.substr(display.line.empty() ? 0
                                            : message.size() - std::min<std::size_t>(message.size(), line_length - 1)));
    if (display.line.empty() || display.cursor) cursor = display.cursor.value_or(known.vitals().at) + Point{-1, 1};
    int row = 0;
    for (const Row& shown : display.rows) write_row(arrays, row++, shown.text);
    if (!display.footer.empty()) cursor = write_row(arrays, row, display.footer);
    arrays.tty_cursor[0] = static_cast<std::uint8_t>(cursor.y);
    arrays.tty_cursor[1] = static_cast<std::uint8_t>(cursor.x);
}

}  // namespace naiad
