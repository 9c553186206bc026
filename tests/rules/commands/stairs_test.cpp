#include <gtest/gtest.h>

#include <gmock/gmock.h>
#include "support/dungeons.hpp"
#include "support/experiments.hpp"
#include "support/item_scenes.hpp"
#include "support/scenes.hpp"
#include "support/sessions.hpp"
#include "support/story.hpp"

namespace naiad {
namespace {

TEST(Amulet, IsPulledBackOneTimeInFourInGehennom) {
    Game game = alone_at(Site::asmodeus);
    hand_over(game, "Amulet of Yendor");
    game = taken_to(taken_to(game, Address{Branch::gehennom, game.level.depth - 1}), Site::asmodeus);
    put_hero(game, game.level.find(Terrain::up_stairs));
    int pulled = 0;
    for (std::uint64_t trial = 0; trial < 120; ++trial) {
        game.streams.main = Stream{trial};
        pulled += said(after(game, {{.verb = Verb::go_up}}), "stairs twist") ? 1 : 0;
    }
    EXPECT_NEAR(pulled, 30, 17);
}

TEST(FirstStairs, LeadToThePlanesOnlyWithTheAmulet) {
    Game game = strong_game();
    Session without = after(game, {{.verb = Verb::go_up}});
    without.answer({.key = 'y'});
    EXPECT_EQ(without.view().epilogue->cause, "escaped the dungeon");
    hand_over(game, "Amulet of Yendor");
    Session with = after(game, {{.verb = Verb::go_up}});
    with.answer({.key = 'y'});
    EXPECT_EQ(with.view().status.place, "Earth");
    EXPECT_EQ(count_monsters(with.game(), Species::wizard_of_yendor), 1);
}

TEST(Stairs, LeadToTheOtherEndOfTheStairs) {
    const SceneRun down = run_text("depth = 4\nhere = 'down stairs'\ndo = ['move down']");
    EXPECT_EQ(down.game.level.depth, 5);
    EXPECT_EQ(down.game.level.terrain(down.game.hero_body().at), Terrain::up_stairs);
    const SceneRun up = run_text("depth = 4\nhere = 'up stairs'\ndo = ['move up']");
    EXPECT_EQ(up.game.level.depth, 3);
    EXPECT_EQ(up.game.level.terrain(up.game.hero_body().at), Terrain::down_stairs);
    EXPECT_EQ(up.game.hero.deepest_depth, 4);
}

TEST(Stairs, MustBeUnderfootAndInReach) {
    EXPECT_TRUE(said(run_text("here = 'up stairs'\ndo = ['move down']"), "Nothing leads down from here."));
    EXPECT_TRUE(said(run_text("here = 'down stairs'\ndo = ['move up']"), "Nothing leads up from here."));
    EXPECT_EQ(run_text("here = 'down stairs'\ndo = ['move down']\nhero.has = ['levitation']").game.level.depth, 1);
}

TEST(Stairs, TheBurdenedFallDownThemAndTheStressedCannotClimb) {
    EXPECT_EQ(values_of("here = 'down stairs'\ndo = ['move down']\nhero.carrying = ['70 rocks']", 40, hit_points_lost),
              range_of(1, 3));
    EXPECT_EQ(
        run_text("depth = 2\nhere = 'up stairs'\ndo = ['move up']\nhero.carrying = ['70 rocks']").game.level.depth, 1);
    EXPECT_EQ(
        run_text("depth = 2\nhere = 'up stairs'\ndo = ['move up']\nhero.carrying = ['100 rocks']").game.level.depth, 2);
}

TEST(Stairs, LeavingTheDungeonNeedsAYes) {
    Session session = session_of("here = 'up stairs'");
    session.submit({.verb = Verb::go_up});
    session.answer({.key = 'n'});
    EXPECT_FALSE(session.over());
    session.submit({.verb = Verb::go_up});
    session.answer({.key = 'y'});
    ASSERT_TRUE(session.over());
    EXPECT_EQ(session.game().ending->fate, Fate::escaped);
}

using namespace facts;

TEST(Stairs, AreNotForTheHeldAndTheValleyAsks) {
    const Preparation grabbed = [](Play& play) { play.you.be_held_by(*play.level.body_at(play.hero().at + east)); };
    EXPECT_TRUE(Experiment("move down")
                    .with("here = 'down stairs'")
                    .monster(east, "lichen")
                    .prepared(grabbed)
                    .always(depth() == 1, 30));
    Session valley(Experiment("").with("here = 'down stairs'").prepared(on_site(Site::valley)).run().game);
    valley.submit({.verb = Verb::go_down});
    EXPECT_THAT(valley.question()->prompt, testing::HasSubstr("Gehennom"));
}

TEST(Stairs, KeysClimbIntoAndOutOfAPit) {
    EXPECT_TRUE(caught_in("pit", "move up").always(stuck() == 4 || says("still stuck"), 1));
    EXPECT_TRUE(caught_in("pit", "move down")
                    .prepared([](Play& play) { play.level.set_stuck(play.hero(), 0); })
                    .always(stuck() && wounds() > 0, 1));
}

}  // namespace
}  // namespace naiad
