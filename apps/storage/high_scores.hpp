// The xlogfile as a list of scores, the best first. A line that makes no sense is skipped, and counted in a note.
#pragma once

#include "player/options/options.hpp"
#include "session/spoilers/table.hpp"
#include "storage/files.hpp"

namespace naiad {

/// Which games to list. An empty list lets any pass.
struct ScoreFilter {
    std::vector<std::string> names;
    std::vector<std::string> roles;  // as the options spell them
    std::vector<std::string> races;
    bool this_version_only = false;
};

// Each throws `StoreError`. A game keeps its rank among all, whichever others are listed.
Table high_scores(const std::filesystem::path& folder, std::size_t most, const ScoreFilter& filter = {});
/// For the end of a game that has been logged.
Table scores_around(const std::filesystem::path& folder, const Epilogue& epilogue, const ScoresShown& shown);

/// Those of the best ten games.
std::vector<std::string> famous_names(const std::filesystem::path& folder);

}  // namespace naiad
