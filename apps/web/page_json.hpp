// What the page draws, as JSON.
#pragma once

#include "console/console.hpp"
#include "console/replay_screen.hpp"
#include "plain/knowledge_json.hpp"
#include "spoilers/table.hpp"

namespace naiad {

Json screen_json(const Console& console);
Json screen_json(const ReplayScreen& screen);
Json tables_json(const Tables& tables);

}  // namespace naiad
