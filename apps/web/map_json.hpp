// The map and what stands beside it, as the page draws them in a game and in a replay.
#pragma once

#include <span>
#include "front/plain/knowledge_json.hpp"
#include "protocol/moment.hpp"

namespace naiad {

Json view_json(const View& view, std::span<const Glimpse> glimpses);

}  // namespace naiad
