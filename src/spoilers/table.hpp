// A table of figures, and the ways to print one.
#pragma once

#include <string>
#include <variant>
#include <vector>

namespace naiad {

/// Empty where a column does not apply to a row.
using Field = std::variant<std::monostate, int, std::string>;

struct Table {
    std::string title;
    std::vector<std::string> columns;
    std::vector<std::vector<Field>> rows;
};

/// A list of objects, one for each row.
std::string as_json(const Table& table);

/// In aligned columns.
std::string as_text(const Table& table);

}  // namespace naiad
