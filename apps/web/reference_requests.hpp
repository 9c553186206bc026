// What the Identify and Spoilers pages ask of the engine.
#pragma once

#include "front/plain/knowledge_json.hpp"

namespace naiad {

/// What the forms of the pages offer.
Json choices_reply();
Json identify_reply(const Json& request);
/// The tables of a `topic`, which may take seconds, or at once the cards that a `search` finds.
Json spoilers_reply(const Json& request);

}  // namespace naiad
