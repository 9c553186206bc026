// Tables of figures, and the ways to print them.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace naiad {

/// Empty where a column does not apply to a row.
using Field = std::variant<std::monostate, int, std::string>;

struct Table {
    std::string title;
    std::vector<std::string> columns;
    std::vector<std::vector<Field>> rows;
    std::vector<std::string> notes;
    std::vector<std::string> drawing;  // rows that are printed as they are, after the notes
};

using Tables = std::vector<Table>;

/// Just these columns, less any that are empty in every row.
Table with_columns(const Table& table, const std::vector<std::string>& columns);
/// The same for all columns but these.
Table without_columns(const Table& table, std::initializer_list<std::string_view> unwanted);

/// One list with an object for each row. If there are several tables, each object names its own under "table".
std::string as_json(std::span<const Table> tables);
/// In aligned columns. Long text is wrapped to keep within `width`, as far as that can be done.
std::string as_text(std::span<const Table> tables, std::size_t width);
std::string as_markdown(std::span<const Table> tables);

}  // namespace naiad
