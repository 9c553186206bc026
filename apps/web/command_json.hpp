#pragma once

#include "front/console/console.hpp"
#include "front/plain/knowledge_json.hpp"

namespace naiad {

/// Every command of this game that means something in a page, with its group and the player's keys for it.
Json commands_json(const Console& console);

}  // namespace naiad
