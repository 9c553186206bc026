// What the page draws, as JSON.
#pragma once

#include "front/console/console.hpp"
#include "front/plain/knowledge_json.hpp"

namespace naiad {

Json screen_json(const Console& console);

}  // namespace naiad
