// The question, menu or page that is open, in its parts.
#pragma once

#include "front/console/console.hpp"
#include "front/plain/knowledge_json.hpp"

namespace naiad {

/// Null if there is none.
Json prompt_json(const Console& console);

/// The number of the colour that the player's options give to a line, or null.
Json ink_json(const std::string& text, std::optional<Beatitude> beatitude, const Options& options);

bool is_wishing(const Session& session);

}  // namespace naiad
