// What the page offers as buttons. Each deed has its words, and the request that carries it out.
#pragma once

#include "front/console/console.hpp"
#include "front/plain/knowledge_json.hpp"

namespace naiad {

/// What is called for as things stand, the most pressing first. `last` is the last command, with its direction.
Json deeds_json(const Console& console, const Command& last);
/// What is on a square, what the encyclopedia has on it, and what can be done about it.
Json square_json(const Console& console, Point square);

Point square_in(const Json& request);
/// Of a request to do a `deed`.
Command command_in(const Json& request);

}  // namespace naiad
