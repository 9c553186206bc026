// What the page asks before a game is open.
#pragma once

#include "front/plain/knowledge_json.hpp"

namespace naiad {

/// The roles of the request's `rules`, each with every hero that it allows.
Json heroes_reply(const Json& request);
/// Of the lines in its `log`.
Json scores_reply(const Json& request);

}  // namespace naiad
