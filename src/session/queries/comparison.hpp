// One question, asked at each depth, under each ruleset, or for each enchantment of a wish.
#pragma once

#include "session/queries/odds_request.hpp"
#include "session/queries/table.hpp"

namespace naiad {

struct Comparison {
    Axis axis = Axis::depth;
    std::string goal_words;
    std::vector<std::pair<Field, Estimate>> rows;
    std::vector<std::string> notes;
};

/// One row, and the words and notes that go with it.
using RowMaker = std::function<Comparison(const OddsRequest&, const Progress&)>;

/// Along `request.by`. A ruleset that does not allow the question is left out, unless that is all of them.
Comparison compare(const OddsRequest& request, const Progress& progress, const RowMaker& row_for);
Comparison compare_odds(const OddsRequest& request, const Progress& progress);
Tables comparison_as_tables(const Comparison& comparison);

/// What each enchantment would bring on average, with the best in the title. Nothing unless a wish is asked about.
std::optional<Table> enchantments_compared(const OddsRequest& request);

}  // namespace naiad
