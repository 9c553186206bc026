// Questions to the engine as JSON, from Python, the browser or a pipe. All throw `SceneError` or `UsageError`.
#pragma once

#include <string>
#include "front/agent/environment.hpp"
#include "session/odds/enquiry.hpp"

namespace naiad {

/// The keys are the flags of `naiad odds`, with `what` for the words of a short form or `scene` for a scene's text.
/// The answer is that command's JSON.
std::string answer_odds(std::string_view request, const Progress& progress = {});
/// The same for `naiad advise`.
std::string answer_advice(std::string_view request, const Progress& progress = {});

/// From `game`, as for `read_recipe`, and the other members by their names.
Assignment read_assignment(std::string_view request, OptionsReader reader = nullptr);

}  // namespace naiad
