// From a request to its whole answer, for people and for programs. All throw `UsageError` or `SceneError`.
#pragma once

#include "session/queries/advice_request.hpp"
#include "session/queries/table.hpp"

namespace naiad {

Tables odds_tables(const OddsRequest& request, const Progress& progress = {});
Tables advice_tables(const AdviceRequest& request, const Progress& progress = {});

// docs/odds.md lists the fields.
std::string odds_json(const OddsRequest& request, const Progress& progress = {});
std::string advice_json(const AdviceRequest& request, const Progress& progress = {});

}  // namespace naiad
