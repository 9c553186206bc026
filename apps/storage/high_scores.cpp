#include "storage/high_scores.hpp"

namespace naiad {
namespace {

std::string log_in(const std::filesystem::path& folder) {
    const std::filesystem::path file = folder / "xlogfile";
    std::error_code error;
    return std::filesystem::exists(file, error) ? read_whole(file) : "";
}

}  // namespace

Table high_scores(const std::filesystem::path& folder, std::size_t most, const ScoreFilter& filter) {
    return ranked(log_in(folder), most, filter);
}

Table scores_around(const std::filesystem::path& folder, const Epilogue& epilogue, const ScoresShown& shown) {
    return ranked_around(log_in(folder), epilogue, shown);
}

std::vector<std::string> famous_names(const std::filesystem::path& folder) {
    try {
        return best_names(log_in(folder));
    } catch (const StoreError&) {
        // Scores that cannot be read are no reason not to play. Listing them reports it.
        return {};
    }
}

}  // namespace naiad
