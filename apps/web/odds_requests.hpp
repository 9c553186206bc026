// What the Odds page asks of the engine.
#pragma once

#include <functional>
#include "front/plain/knowledge_json.hpp"

namespace naiad {

/// `progress` is told what share of the work is done.
Json odds_reply(const Json& request, const std::function<void(double)>& progress);

}  // namespace naiad
