// The text of an xlogfile as a list of scores, the best first. A line that makes no sense is skipped, and counted in a
// note.
#pragma once

#include "player/options/options.hpp"
#include "session/queries/table.hpp"

namespace naiad {

/// Which games to list. An empty list lets any pass.
struct ScoreFilter {
    std::vector<std::string> names;
    std::vector<std::string> roles;  // as the options spell them
    std::vector<std::string> races;
};

// A game keeps its rank among all, whichever others are listed.
Table ranked(std::string_view log, std::size_t most, const ScoreFilter& filter = {});
/// For the end of a game that is in the log.
Table ranked_around(std::string_view log, const Epilogue& epilogue, const ScoresShown& shown);

/// Those of the best ten games.
std::vector<std::string> best_names(std::string_view log);

}  // namespace naiad
