// The scores in the xlogfile of a folder.
#pragma once

#include "records/ranking.hpp"
#include "storage/files.hpp"

namespace naiad {

// Each throws `StoreError`.
Table high_scores(const std::filesystem::path& folder, std::size_t most, const ScoreFilter& filter = {});
/// For the end of a game that has been logged.
Table scores_around(const std::filesystem::path& folder, const Epilogue& epilogue, const ScoresShown& shown);

/// Those of the best ten games.
std::vector<std::string> famous_names(const std::filesystem::path& folder);

}  // namespace naiad
