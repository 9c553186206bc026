#include "session/save/clue_migration.hpp"

#include <gmock/gmock.h>

#include "session/save/save_contents.hpp"
#include "support/scratch_folder.hpp"
#include "support/sessions.hpp"
#include "world/query/perception.hpp"

namespace naiad {
namespace {

using testing::ElementsAre;

/// What becomes of one clue for each of the texts, all on a ring of warning.
std::vector<Clue> migrated_clues(Evidence evidence, const std::vector<std::string>& texts) {
    Game game = session_of("").game();
    nlohmann::json document;
    for (const std::string& text : texts) {
        game.discoveries.clues.push_back({.look = look_of(game, ItemKind::ring_of_warning), .evidence = evidence});
        document["game"]["discoveries"]["clues"].push_back({{"text", text}});
    }
    std::string bytes;
    nlohmann::json::to_cbor(document, bytes);
    migrate_clues(game, bytes);
    return game.discoveries.clues;
}

std::vector<Sign> signs_among(const std::vector<Clue>& clues) {
    std::vector<Sign> signs(clues.size());
    std::ranges::transform(clues, signs.begin(), &Clue::sign);
    return signs;
}

TEST(ClueMigration, KeepsEveryClueOfAReleasedSave) {
    const std::string bytes = contents_of(NAIAD_ROOT "/tests/samples/format_1/notebook.save");
    const std::vector<Clue> clues = Session::load(bytes).view().clues;
    EXPECT_EQ(clues.size(), contents_of_save(bytes)["game"]["discoveries"]["clues"].size());
    EXPECT_THAT(signs_among(clues), testing::IsSupersetOf({Sign::glows_white, Sign::rotten_smell, Sign::flow_weaker,
                                                           Sign::bugs_stop, Sign::engraving_vanishes}));
}

TEST(ClueMigration, ReadsPastGapsAndOldWordings) {
    EXPECT_THAT(
        signs_among(migrated_clues(
            Evidence::sink, {"", "The gravy flow seems weaker now.", "The sink glows black for a moment.",
                             "The sink glows tartan for a moment.", "Several flies buzz angrily around the sink.",
                             "Suddenly, 2 rocks vanish from the sink!"})),
        ElementsAre(Sign::none, Sign::flow_weaker, Sign::glows_black, Sign::glows_strangely, Sign::angry_flies,
                    Sign::things_vanish));
    EXPECT_THAT(signs_among(migrated_clues(Evidence::engraving,
                                           {"A few ice cubes drop off your wand.", R"(The engraving now reads: "x".)",
                                            R"(The engraving now reads: "y".)", "No release said this."})),
                ElementsAre(Sign::ice_cubes, Sign::engraving_changes));
}

TEST(ClueMigration, AWishKeepsItsKind) {
    EXPECT_THAT(migrated_clues(Evidence::wish, {"ring of warning"}),
                ElementsAre(testing::Field(&Clue::wished, ItemKind::ring_of_warning)));
}

}  // namespace
}  // namespace naiad
