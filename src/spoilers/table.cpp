#include "spoilers/table.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

namespace naiad {
namespace {

std::string text_of(const Field& field) {
    if (const int* number = std::get_if<int>(&field)) return std::to_string(*number);
    const std::string* text = std::get_if<std::string>(&field);
    return text == nullptr ? "" : *text;
}

}  // namespace

std::string as_json(const Table& table) {
    std::string text = "[";
    for (const std::vector<Field>& row : table.rows) {
        nlohmann::ordered_json object;
        for (std::size_t column = 0; column < row.size(); ++column) {
            nlohmann::ordered_json& value = object[table.columns[column]];
            if (const int* number = std::get_if<int>(&row[column])) value = *number;
            if (const std::string* words = std::get_if<std::string>(&row[column])) value = *words;
        }
        text += (&row == table.rows.data() ? "\n" : ",\n") + object.dump();
    }
    return text + "\n]\n";
}

std::string as_text(const Table& table) {
    std::vector<std::vector<Field>> lines{{table.columns.begin(), table.columns.end()}};
    lines.insert(lines.end(), table.rows.begin(), table.rows.end());
    std::vector<std::size_t> widths(table.columns.size());
    for (const std::vector<Field>& line : lines) {
        for (std::size_t column = 0; column < line.size(); ++column)
            widths[column] = std::max(widths[column], text_of(line[column]).size());
    }
    std::string text = table.title + "\n\n";
    for (const std::vector<Field>& line : lines) {
        for (std::size_t column = 0; column < line.size(); ++column) {
            if (std::holds_alternative<int>(line[column]))
                text += fmt::format("{:>{}}  ", text_of(line[column]), widths[column]);
            else text += fmt::format("{:<{}}  ", text_of(line[column]), widths[column]);
        }
        text.erase(text.find_last_not_of(' ') + 1);
        text += '\n';
    }
    return text;
}

}  // namespace naiad
