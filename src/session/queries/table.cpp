#include "session/queries/table.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <climits>
#include <nlohmann/json.hpp>
#include <numeric>

#include "base/columns.hpp"
#include "base/text.hpp"

namespace naiad {
namespace {

constexpr std::size_t gutter = 2;
constexpr std::size_t narrowest_wrapped_column = 16;

std::string text_of(const Field& field) {
    if (const int* number = std::get_if<int>(&field)) return std::to_string(*number);
    const std::string* text = std::get_if<std::string>(&field);
    return text == nullptr ? "" : *text;
}

/// Numbers, fractions and percentages line up on the right.
bool holds_figures(const Table& table, std::size_t column) {
    return std::ranges::all_of(table.rows, [&](const std::vector<Field>& row) {
        return text_of(row[column]).find_first_not_of("0123456789/.%+-") == std::string::npos;
    });
}

std::size_t columns_in(std::string_view text) { return static_cast<std::size_t>(width_of(text)); }

/// Without the spaces that would hang over the edge.
std::vector<std::string> trimmed_lines(std::string_view text, std::size_t width) {
    std::vector<std::string> lines = wrapped(text, static_cast<int>(std::min<std::size_t>(width, INT_MAX)));
    for (std::string& line : lines) line.erase(line.find_last_not_of(' ') + 1);
    return lines;
}

std::vector<std::size_t> column_widths(std::span<const std::vector<Field>> lines, std::size_t width) {
    std::vector<std::size_t> widths(lines.front().size());
    std::vector<std::size_t> least(widths.size(), narrowest_wrapped_column);
    for (const std::vector<Field>& line : lines) {
        for (std::size_t column = 0; column < line.size(); ++column) {
            const std::string text = text_of(line[column]);
            widths[column] = std::max(widths[column], columns_in(text));
            for (const std::string& word : split(text, " ")) least[column] = std::max(least[column], columns_in(word));
        }
    }
    for (std::size_t used = std::reduce(widths.begin(), widths.end()) + gutter * (widths.size() - 1); used > width;
         --used) {
        std::optional<std::size_t> widest;
        for (std::size_t column = 0; column < widths.size(); ++column) {
            if (widths[column] > least[column] && (!widest || widths[column] > widths[*widest])) widest = column;
        }
        if (!widest) break;
        --widths[*widest];
    }
    return widths;
}

std::string row_as_text(const std::vector<Field>& row, const std::vector<std::size_t>& widths,
                        const std::vector<bool>& figures) {
    std::vector<std::vector<std::string>> cells;
    std::size_t height = 0;
    for (std::size_t column = 0; column < row.size(); ++column) {
        cells.push_back(trimmed_lines(text_of(row[column]), widths[column]));
        height = std::max(height, cells.back().size());
    }
    std::string text;
    for (std::size_t line = 0; line < height; ++line) {
        for (std::size_t column = 0; column < row.size(); ++column) {
            const std::string part = line < cells[column].size() ? cells[column][line] : "";
            text += figures[column] ? fmt::format("{:>{}}  ", part, widths[column])
                                    : fmt::format("{:<{}}  ", part, widths[column]);
        }
        text.erase(text.find_last_not_of(' ') + 1);
        text += '\n';
    }
    return text;
}

std::vector<Field> headings_of(const Table& table) {
    std::vector<Field> headings;
    headings.reserve(table.columns.size());
    for (const std::string& column : table.columns) headings.emplace_back(replaced(column, '_', ' '));
    return headings;
}

std::string table_as_text(const Table& table, std::size_t width) {
    std::string text = table.title.empty() ? "" : joined(trimmed_lines(table.title, width), "\n") + "\n";
    if (!table.rows.empty()) {
        std::vector<std::vector<Field>> lines{headings_of(table)};
        lines.insert(lines.end(), table.rows.begin(), table.rows.end());
        std::vector<bool> figures(table.columns.size());
        for (std::size_t column = 0; column < figures.size(); ++column) figures[column] = holds_figures(table, column);
        const std::vector<std::size_t> widths = column_widths(lines, width);
        text += '\n';
        for (const std::vector<Field>& line : lines) text += row_as_text(line, widths, figures);
    }
    if (!table.notes.empty() && !table.rows.empty()) text += '\n';
    for (const std::string& note : table.notes) text += joined(trimmed_lines(note, width), "\n") + "\n";
    if (!table.drawing.empty()) text += "\n" + joined(table.drawing, "\n") + "\n";
    return text;
}

std::string escaped_for_markdown(std::string_view text) {
    std::string escaped;
    for (const char letter : text) {
        if (std::string_view("\\`*_[]<>|&#").find(letter) != std::string_view::npos) escaped += '\\';
        escaped += letter;
    }
    return escaped;
}

std::string row_as_markdown(const std::vector<Field>& row) {
    std::string text = "|";
    for (const Field& field : row) text += " " + escaped_for_markdown(text_of(field)) + " |";
    return text + "\n";
}

std::string table_as_markdown(const Table& table) {
    std::string text = table.title.empty() ? "" : "## " + escaped_for_markdown(table.title) + "\n";
    if (!table.rows.empty()) {
        text += "\n" + row_as_markdown(headings_of(table)) + "|";
        for (std::size_t column = 0; column < table.columns.size(); ++column)
            text += holds_figures(table, column) ? "--:|" : "---|";
        text += '\n';
        for (const std::vector<Field>& row : table.rows) text += row_as_markdown(row);
    }
    for (const std::string& note : table.notes) text += "\n" + escaped_for_markdown(note) + "\n";
    if (!table.drawing.empty()) text += "\n```\n" + joined(table.drawing, "\n") + "\n```\n";
    return text;
}

}  // namespace

Table with_columns(const Table& table, const std::vector<std::string>& columns) {
    Table chosen{
        .title = table.title, .rows = std::vector<std::vector<Field>>(table.rows.size()), .notes = table.notes};
    for (const std::string& name : columns) {
        const auto column = static_cast<std::size_t>(std::ranges::find(table.columns, name) - table.columns.begin());
        if (std::ranges::all_of(table.rows,
                                [&](const std::vector<Field>& row) { return text_of(row.at(column)).empty(); }))
            continue;
        chosen.columns.push_back(name);
        for (std::size_t row = 0; row < table.rows.size(); ++row) chosen.rows[row].push_back(table.rows[row][column]);
    }
    return chosen;
}

Table without_columns(const Table& table, std::initializer_list<std::string_view> unwanted) {
    std::vector<std::string> columns = table.columns;
    for (const std::string_view name : unwanted) std::erase(columns, name);
    return with_columns(table, columns);
}

std::string as_json(std::span<const Table> tables) {
    std::vector<std::string> objects;
    for (const Table& table : tables) {
        for (const std::vector<Field>& row : table.rows) {
            nlohmann::ordered_json object;
            if (tables.size() > 1) object["table"] = table.title;
            for (std::size_t column = 0; column < row.size(); ++column) {
                nlohmann::ordered_json& value = object[table.columns[column]];
                if (const int* number = std::get_if<int>(&row[column])) value = *number;
                if (const std::string* words = std::get_if<std::string>(&row[column])) value = *words;
            }
            objects.push_back(object.dump());
        }
    }
    return "[\n" + joined(objects, ",\n") + "\n]\n";
}

std::string as_text(std::span<const Table> tables, std::size_t width) {
    std::vector<std::string> parts;
    for (const Table& table : tables) parts.push_back(table_as_text(table, width));
    return joined(parts, "\n");
}

std::string as_markdown(std::span<const Table> tables) {
    std::vector<std::string> parts;
    for (const Table& table : tables) parts.push_back(table_as_markdown(table));
    return joined(parts, "\n");
}

}  // namespace naiad
