// What the page draws of a game, as JSON.
#pragma once

#include "front/console/console.hpp"
#include "front/plain/knowledge_json.hpp"

namespace naiad {

Json screen_json(const Console& console);
Json lesson_json(std::size_t index, const Console& console);

}  // namespace naiad
