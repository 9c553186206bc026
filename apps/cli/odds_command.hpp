// `naiad odds` and `naiad advise`. docs/odds.md describes them.
#pragma once

#include "cli/output.hpp"
#include "session/queries/advice_request.hpp"

namespace naiad {

// One word may also name a scene file. Both throw `UsageError` or `SceneError`.
void print_odds(OddsRequest request, const OutputFormat& format);
void print_advice(AdviceRequest request, const OutputFormat& format);

}  // namespace naiad
