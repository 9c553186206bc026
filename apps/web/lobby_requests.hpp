// What the page asks before a game is open.
#pragma once

#include "web/page_game.hpp"

namespace naiad {

/// That the request names as its `rules`, or the usual one.
Ruleset ruleset_in(const Json& request);

/// The roles of those rules, each with every hero that it allows.
Json heroes_reply(const Json& request);
/// Of the lines in its `log`.
Json scores_reply(const Json& request);

/// The bytes are bones files, of the sizes in `bones`.
PageStart new_game_start(const Json& request, std::string_view bytes);
PageStart lesson_start(const Json& request);

// The bytes are a save, and from `saveSize` on the entries of its journal.
PageStart saved_game_start(const Json& request, std::string_view bytes);
std::string replay_of(const Json& request, std::string_view bytes);

bool plays_to_its_end(std::string_view replay);

}  // namespace naiad
