// What the Identify and Spoilers pages ask of the engine.
#pragma once

#include "front/plain/knowledge_json.hpp"

namespace naiad {

/// What the forms of the pages offer.
Json choices_reply();
Json identify_reply(const Json& request);
Json spoilers_reply(const Json& request);

}  // namespace naiad
