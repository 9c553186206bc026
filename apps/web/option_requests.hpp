// The player's options, as the page keeps them: the text of a `file`, and then the `settings` made in play.
#pragma once

#include "front/plain/knowledge_json.hpp"
#include "options_file/reader.hpp"

namespace naiad {

/// That the request names as its `rules`, or the usual one.
Ruleset ruleset_in(const Json& request);
/// From the request's `options`.
LoadedOptions options_in(const Json& request);

/// Those that bear on the page, with what is wrong in the file. Throws `OptionError` for a bad `change`.
Json options_reply(const Json& request);
/// The `text` of a file in any of the encodings that the terminal reads.
Json options_text_reply(std::string_view bytes);

}  // namespace naiad
