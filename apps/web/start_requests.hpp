// The ways in which the page opens a game: anew, as a lesson, or from a save and its journal.
#pragma once

#include "web/page_game.hpp"

namespace naiad {

/// The bytes are bones files, of the sizes in `bones`.
PageStart new_game_start(const Json& request, std::string_view bytes);
PageStart lesson_start(const Json& request);

// The bytes are a save, and from `saveSize` on the entries of its journal.
PageStart saved_game_start(const Json& request, std::string_view bytes);
std::string replay_of(const Json& request, std::string_view bytes);

bool plays_to_its_end(std::string_view replay);

}  // namespace naiad
