#include <gmock/gmock.h>

#include "rules/turn/planes.hpp"
#include "support/story.hpp"

namespace naiad {
namespace {

TEST(PlaneOfFire, GivesOffPoisonFromItsLava) {
    constexpr int turns = 400;
    Game game = alone_at(Site::fire);
    Play play(game);
    for (int turn = 0; turn < turns; ++turn) stir_plane(play);
    const double share_of_lava = game.level.squares_of(Terrain::lava) / (77.0 * 19);
    EXPECT_NEAR(share_of_lava, 0.25, 0.04);
    EXPECT_NEAR(static_cast<double>(game.level.clouds.size()) / turns, 3 * share_of_lava, 0.12);
    for (const GasCloud& cloud : game.level.clouds) {
        EXPECT_EQ(game.level.terrain(cloud.centre), Terrain::lava);
        EXPECT_TRUE(cloud.radius >= 4 && cloud.radius <= 8 && cloud.strength >= 5 && cloud.strength <= 14);
    }
}

TEST(PlaneOfAir, DeafensAndStunsAHeroInACloudOnOneTurnInEight) {
    constexpr int turns = 400;
    Game start = alone_at(Site::air);
    put_hero(start, std::ranges::find(start.level.bubbles, 0, &Bubble::shape)->centre);
    int storms = 0;
    for (std::uint64_t seed = 1; seed <= turns; ++seed) {
        Game game = start;
        game.streams.main = Stream{seed};
        Play play(game);
        stir_plane(play);
        if (!play.hero().has(Property::deaf)) continue;
        ++storms;
        EXPECT_THAT(play.hero().turns_left(Property::deaf), testing::AllOf(testing::Ge(30), testing::Le(49)));
        EXPECT_EQ(play.hero().turns_left(Property::helpless), 3);
    }
    EXPECT_NEAR(storms, turns / 8.0, 20);
}

TEST(PlaneOfWater, HasBubblesOfSevenSizes) {
    std::set<int> shapes;
    for (int seed = 1; seed <= 3; ++seed) {
        for (const Game game = taken_to(strong_game(seed), Site::water); const Bubble& bubble : game.level.bubbles)
            shapes.insert(bubble.shape);
    }
    EXPECT_EQ(shapes.size(), 7);
}

}  // namespace
}  // namespace naiad
