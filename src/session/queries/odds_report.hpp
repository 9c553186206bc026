// Odds, put into tables for people and JSON for programs.
#pragma once

#include <string>
#include <vector>

#include "session/queries/headline.hpp"
#include "session/queries/table.hpp"

namespace naiad {

/// The fraction, or the interval of a sampled chance.
std::string chance_text(const Estimate& chance);

/// With the columns chance, percent, outcome, message and effect, as far as they have anything to show. The outcomes go
/// by their names.
Table rows_as_table(std::string title, const std::vector<OddsRow>& rows);

/// What the answer takes for granted, a sentence each.
std::vector<std::string> assumptions_of(const Query& query, const Odds& odds);
std::string method_note(const Odds& odds);

/// The first is the headline.
Tables odds_as_tables(const Query& query, const Odds& odds);

}  // namespace naiad
