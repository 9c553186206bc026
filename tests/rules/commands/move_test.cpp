#include <gtest/gtest.h>

#include "support/sessions.hpp"

namespace naiad {
namespace {

TEST(Pet, SwapsPlacesSixTimesInSeven) {
    constexpr std::string_view scene = "do = ['move east']\nplace = {at = [1, 0], monster = 'tame kitten'}";
    const SceneRun run = first_run_where(scene, saying("You swap places with your kitten."));
    EXPECT_EQ(hero_offset(run), (Point{1, 0}));
    EXPECT_TRUE(body_at(run, {})->tame());
    EXPECT_NEAR(share_of(scene, 700, saying("Your kitten will not make way.")), 1.0 / 7, 0.06);
    EXPECT_EQ(share_of(scene, 70, saying("turns to flee")), 0);
}

TEST(Pet, DoesNotSwapPlacesWithItsTail) {
    Game game = session_of("place = {at = [2, 0], monster = 'tame long worm'}").game();
    Body& worm = *game.level.body_at(scene_centre + Point{2, 0});
    worm.segments = 1;
    game.level.lay_tail(worm, std::array{scene_centre + Point{1, 0}});
    for (std::uint64_t seed = 1; seed <= 5; ++seed) {
        Session session(game);
        session.reseed(seed);
        session.submit({.verb = Verb::move, .direction = Direction::east});
        EXPECT_TRUE(said(session, "will not make way."));
        EXPECT_EQ(hero_square(session), scene_centre);
    }
}

TEST(Step, TakesATurnButBumpingAWallTakesNone) {
    EXPECT_EQ(session_of("do = ['move northwest']").game().turn, 2);
    EXPECT_EQ(hero_offset(session_of("do = ['move northwest']")), (Point{-1, -1}));
    EXPECT_EQ(session_of("room = [1, 1]\ndo = ['move east']").game().turn, 1);
}

TEST(Step, PushesABoulderUntilItMeetsTheWall) {
    const SceneRun run = run_text("map = '@`.|'\ndo = ['move east', 'move east']\nhero.carrying = ['plate mail']");
    EXPECT_EQ(hero_offset(run), (Point{1, 0}));
    EXPECT_EQ(pile_at(run, {2, 0}).at(0).kind, ItemKind::boulder);
    EXPECT_TRUE(said(run, "but in vain."));
}

TEST(Step, SqueezesPastABoulderWithNextToNothingInThePack) {
    EXPECT_EQ(hero_offset(run_text("map = '@`|'\ndo = ['move east']")), (Point{1, 0}));
}

TEST(Step, IsBeyondTheOverloaded) {
    EXPECT_EQ(hero_offset(run_text("do = ['move east']\nhero.carrying = ['200 rocks']")), Point{});
}

}  // namespace
}  // namespace naiad
