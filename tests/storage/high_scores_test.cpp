#include "storage/high_scores.hpp"

#include <gmock/gmock.h>

#include <fstream>

#include "support/scratch_folder.hpp"

namespace naiad {
namespace {

using testing::ElementsAre;

std::vector<int> ranks_in(const Table& table) {
    std::vector<int> ranks;
    ranks.reserve(table.rows.size());
    for (const std::vector<naiad::Field>& row : table.rows) ranks.push_back(std::get<int>(row.front()));
    return ranks;
}

TEST(HighScores, AtTheEndShowTheTopThoseAroundAndTheOwn) {
    const ScratchFolder scratch;
    for (int rank = 1; rank <= 9; ++rank)
        std::ofstream(scratch.path() / "xlogfile", std::ios::app)
            << "points=" << 100 - rank << "\tname=" << (rank % 3 == 0 ? "Ada" : "Bo") << "\n";
    const Epilogue sixth{.record = {{"points", "94"}}};
    EXPECT_THAT(ranks_in(scores_around(scratch.path(), sixth, {})), ElementsAre(1, 2, 3, 4, 5));
    EXPECT_THAT(ranks_in(scores_around(scratch.path(), sixth, {.top = 1, .around = 1})), ElementsAre(1, 5, 6, 7));
    EXPECT_THAT(ranks_in(scores_around(scratch.path(), sixth, {.top = 0, .own = true})), ElementsAre(3, 6, 9));
}

TEST(HighScores, TellWhatTheHeroWasDoing) {
    const ScratchFolder scratch;
    std::ofstream(scratch.path() / "xlogfile") << "points=5\tdeath=killed by a jackal\twhile=asleep\n";
    EXPECT_EQ(std::get<std::string>(high_scores(scratch.path(), 1).rows.at(0).back()),
              "killed by a jackal, while asleep");
}

}  // namespace
}  // namespace naiad
