#include "front/console/pointing.hpp"

#include "front/console/player.hpp"

namespace naiad {
namespace {

TEST(Pointing, ASquareMeansTheNearestOfTheEightWays) {
    EXPECT_EQ(key_towards({}), keys::centre);
    EXPECT_EQ(key_towards({0, -1}), keys::up);
    EXPECT_EQ(key_towards({5, 2}), keys::right);
    EXPECT_EQ(key_towards({4, 2}), keys::page_down);
    EXPECT_EQ(key_towards({-2, -4}), keys::home);
    EXPECT_EQ(key_towards({-1, 3}), keys::down);
}

TEST(Pointing, AnswersAQuestionForADirectionAndAPrefix) {
    Player player(R"(place = [{at = [1, 0], feature = "closed door"}])");
    player.type(U"m");
    player.console.point_at(scene_centre + Point{0, 3}, false);
    EXPECT_EQ(hero_offset(player.console.session()), (Point{0, 1}));
    player.type(U"ko");
    ASSERT_TRUE(player.console.wants_direction());
    player.console.point_at(scene_centre + Point{1, 0}, false);
    EXPECT_THAT(player.told(), testing::ContainsRegex("The door (opens|resists)"));
}

TEST(NumberPad, OutlastsAChangeOfAnotherOption) {
    Player player("");
    player.type(U"#numberpad\r#toggle\rautodig\r6");
    EXPECT_EQ(player.console.options().number_pad, 1);
    EXPECT_EQ(hero_offset(player.console.session()), (Point{1, 0}));
}

}  // namespace
}  // namespace naiad
