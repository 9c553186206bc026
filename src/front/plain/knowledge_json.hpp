// What the hero knows, as JSON. docs/python.md lists the fields.
#pragma once

#include <nlohmann/json.hpp>
#include <span>
#include "session/driver/session.hpp"

namespace naiad {

using Json = nlohmann::ordered_json;

Json json_of(const Status& status);
Json json_of(const PackEntry& item);
/// With `messages`, `status`, `position`, `pack`, `underfoot`, `monsters`, `map`, `question` and `ending`.
Json knowledge_json(const Session& session, const View& view, std::span<const Message> messages);

/// On one line. Bytes that are not UTF-8 are replaced.
inline std::string as_line(const Json& json) { return json.dump(-1, ' ', false, Json::error_handler_t::replace); }

}  // namespace naiad
