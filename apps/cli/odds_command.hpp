// `naiad odds`. docs/odds.md describes it.
#pragma once

#include "cli/output.hpp"
#include "session/spoilers/odds_request.hpp"

namespace naiad {

/// One word may also name a scene file.
struct OddsOptions : OddsRequest {
    OutputFormat format;
};

/// Throws `UsageError` or `SceneError`.
void print_odds(OddsOptions options);

}  // namespace naiad
