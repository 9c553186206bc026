#include <gmock/gmock.h>

#include "base/text.hpp"
#include "support/dungeons.hpp"
#include "support/experiments.hpp"
#include "support/item_scenes.hpp"
#include "support/story.hpp"
#include "world/query/recap.hpp"

namespace naiad {
namespace {

using testing::HasSubstr;

TEST(Overview, ListsTheBranchesAndPlacesThatHaveBeenSeen) {
    const Session session = after(taken_to(strong_game(), Site::minetown), {{.verb = Verb::overview}});
    const std::string page = joined(session.messages().back().lines, "\n");
    EXPECT_THAT(
        page, testing::AllOf(HasSubstr("The Dungeons of Doom"), HasSubstr("The Gnomish Mines"), HasSubstr("Minetown")));
    EXPECT_THAT(page, testing::Not(HasSubstr("Sokoban")));
}

TEST(Overview, SaysWhereStairsLeadOnlyOnceTheHeroHasBeenThere) {
    const auto overview_of = [](const Game& game) {
        return joined(after(game, {{.verb = Verb::overview}}).messages().back().lines, "\n");
    };
    const auto is_to_mines = [](const Exit& exit) { return exit.to.branch == Branch::mines; };
    Game game = strong_game();
    for (int depth = 2; std::ranges::none_of(game.level.exits, is_to_mines); ++depth)
        game = taken_to(game, Address{Branch::dungeons, depth});
    const Exit stairs = *std::ranges::find_if(game.level.exits, is_to_mines);
    clear_monsters(game);
    put_hero(game, stairs.at);
    game = after(game, {{.verb = Verb::search}}).game();
    EXPECT_THAT(overview_of(game), testing::Not(HasSubstr("Mines")));
    EXPECT_THAT(overview_of(taken_to(game, stairs.to)), HasSubstr("stairs to The Gnomish Mines"));
}

using namespace facts;

TEST(Overview, TellsWhoseAnAltarIsAndHowThingsStand) {
    const auto has = [](const Game& game, std::string_view words) {
        return joined(overview(game), "\n").find(words) != std::string::npos;
    };
    EXPECT_TRUE(has(Experiment("look").with("here = 'neutral altar'").run().game, "1 altar to The Lady"));
    EXPECT_TRUE(has(taken_to(strong_game(), Site::sokoban_1), "unsolved"));
    EXPECT_TRUE(has(taken_to(strong_game(), Site::quest_home), "not been sent"));
    EXPECT_TRUE(
        has(taken_to(strong_game(), strong_game().atlas->branches[Branch::quest].entrance), "the call from home"));
}

}  // namespace
}  // namespace naiad
