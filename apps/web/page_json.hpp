// What the page draws, as JSON.
#pragma once

#include "front/console/console.hpp"
#include "front/console/replay_screen.hpp"
#include "front/plain/knowledge_json.hpp"
#include "session/spoilers/table.hpp"

namespace naiad {

Json screen_json(const Console& console);
Json screen_json(const ReplayScreen& screen);
Json tables_json(const Tables& tables);

}  // namespace naiad
