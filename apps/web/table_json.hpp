#pragma once

#include "front/plain/knowledge_json.hpp"
#include "session/queries/table.hpp"

namespace naiad {

inline Json table_json(const Table& table) {
    Json rows = Json::array();
    for (const std::vector<Field>& row : table.rows) {
        Json& cells = rows.emplace_back(Json::array());
        for (const Field& field : row) {
            if (const int* number = std::get_if<int>(&field)) cells.push_back(*number);
            else cells.push_back(std::holds_alternative<std::string>(field) ? std::get<std::string>(field) : "");
        }
    }
    return {{"title", table.title}, {"columns", table.columns}, {"rows", rows}, {"notes", table.notes}};
}

}  // namespace naiad
