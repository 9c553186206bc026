#include <gtest/gtest.h>

#include "support/sessions.hpp"

namespace naiad {
namespace {

int steps_to_pet(const SceneRun& run) {
    for (const Body& body : run.game.level.bodies) {
        if (body.tame()) return steps_between(body.at, run.game.hero_body().at);
    }
    return map_width;
}

bool at_heel(const SceneRun& run) { return steps_to_pet(run) <= 4; }

TEST(Pet, ComesAcrossARoomAndStaysNear) {
    EXPECT_GT(
        share_of("room = [41, 9]\ndo = ['wait 30']\nplace = {at = [20, 0], monster = 'tame little dog'}", 50, at_heel),
        0.9);
}

TEST(Pet, FollowsRoundTheBendsOfACorridor) {
    constexpr std::string_view scene = R"(
        map = [
            "#@#######",
            "        #",
            "        #",
            "        #########"]
        do = ["run east", "wait 8"]
        place = {at = [-1, 0], monster = "tame little dog"})";
    EXPECT_EQ(hero_offset(run_text(scene)), (Point{15, 3}));
    EXPECT_GT(share_of(scene, 50, at_heel), 0.9);
}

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
    game.level.body_at(scene_centre + Point{2, 0})->came_from[0] = scene_centre + Point{1, 0};
    for (std::uint64_t seed = 1; seed <= 5; ++seed) {
        Session session(game);
        session.reseed(seed);
        session.submit({.verb = Verb::move, .direction = Direction::east});
        EXPECT_TRUE(said(session, "will not make way."));
        EXPECT_EQ(hero_square(session), scene_centre);
    }
}

TEST(Pet, IsLoathToStepOnWhatIsCursed) {
    const auto share_on = [](const std::string& item) {
        return share_of(
            "map = '@..'\ndo = ['wait 2']\nplace = [{at = [2, 0], monster = 'tame little dog'}, {at = [1, 0], items = "
            "['" +
                item + "']}]",
            200, [](const SceneRun& run) { return steps_to_pet(run) == 1; });
    };
    EXPECT_LT(share_on("cursed dagger"), share_on("dagger") / 2);
}

}  // namespace
}  // namespace naiad
