#include <gmock/gmock.h>

#include "base/text.hpp"
#include "support/dungeons.hpp"
#include "support/experiments.hpp"
#include "support/story.hpp"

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

}  // namespace
}  // namespace naiad
