#include "front/agent/tty.hpp"

#include <fmt/format.h>
#include <algorithm>
#include <cstring>
#include "front/console/status_lines.hpp"

namespace naiad {
namespace {

/// Blanks the rest of the row.
Point write_row(const Arrays& arrays, int row, std::string_view text) {
    std::array<char, line_length> letters{};
    letters.fill(' ');
    text.copy(letters.data(), letters.size());
    std::array<std::int8_t, line_length> colours{};
    for (std::size_t column = 0; column < line_length; ++column)
        colours[column] = static_cast<std::int8_t>(letters[column] == ' ' ? 0 : index_of(Colour::gray));
    std::memcpy(arrays.tty_chars + std::ptrdiff_t{row} * line_length, letters.data(), line_length);
    std::memcpy(arrays.tty_colors + std::ptrdiff_t{row} * line_length, colours.data(), line_length);
    return {std::min(static_cast<int>(text.size()), line_length - 1), row};
}

void copy_map(const Arrays& arrays) {
    for (std::ptrdiff_t row = 0; row < map_height; ++row) {
        std::memcpy(arrays.tty_chars + (row + 1) * line_length, arrays.chars + row * array_columns, array_columns);
        std::memcpy(arrays.tty_colors + (row + 1) * line_length, arrays.colors + row * array_columns, array_columns);
        arrays.tty_chars[(row + 1) * line_length + array_columns] = ' ';
    }
}

/// Returns where the cursor is left.
Point draw_display(const Arrays& arrays, const Display& display, std::string_view message, Point hero) {
    if (!display.line.empty())
        message.remove_prefix(message.size() - std::min<std::size_t>(message.size(), line_length - 1));
    Point cursor = write_row(arrays, 0, message);
    if (display.line.empty() || display.cursor) cursor = display.cursor.value_or(hero) + Point{-1, 1};
    int row = 0;
    for (const Row& shown : display.rows) write_row(arrays, row++, shown.text);
    return display.footer.empty() ? cursor : write_row(arrays, row, display.footer);
}

}  // namespace

void Tty::draw(const Arrays& arrays, const Knowledge& known, const Dialogue& dialogue, bool has_new_measures) {
    static const Display nothing_open;
    copy_map(arrays);
    draw_status(arrays, known, has_new_measures);
    const Point cursor = draw_display(arrays, dialogue.display != nullptr ? *dialogue.display : nothing_open,
                                      reinterpret_cast<const char*>(arrays.message), vitals_.at);
    arrays.tty_cursor[0] = static_cast<std::uint8_t>(cursor.y);
    arrays.tty_cursor[1] = static_cast<std::uint8_t>(cursor.x);
}

void Tty::draw_status(const Arrays& arrays, const Knowledge& known, bool has_new_measures) {
    const Vitals vitals = known.vitals();
    vitals_.at = vitals.at;
    vitals_.turn = vitals.turn;
    if (std::exchange(vitals_, vitals) != vitals || has_new_measures) {
        StatusTexts texts = status_texts(known.status());
        first_line_ = std::move(texts.first);
        second_line_ = std::move(texts.before_turn);
        place_of_turn_ = second_line_.size();
        after_turn_ = std::move(texts.after_turn);
    }
    second_line_.resize(place_of_turn_);
    second_line_.append(fmt::format_int(vitals.turn).c_str()).append(after_turn_);
    write_row(arrays, tty_rows - 2, first_line_);
    write_row(arrays, tty_rows - 1, second_line_);
}

}  // namespace naiad
