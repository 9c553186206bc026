#include <gtest/gtest.h>

#include "support/experiments.hpp"

namespace naiad {
namespace {

using namespace facts;

TEST(Blows, HitByLevelLuckSkillAndArmor) {
    const auto swinging = [](const char* weapon) {
        return Experiment("fight east", weapon).monster(east, "asleep baluchitherium");
    };
    EXPECT_TRUE(swinging("wielded mace").has_odds(5.0 / 20, says("You hit")));
    EXPECT_TRUE(swinging("wielded +5 mace").with("hero.luck = 5").has_odds(15.0 / 20, says("You hit")));
}

TEST(TwoWeapons, StrikeTwiceIfTheRoleAllows) {
    const Experiment armed = Experiment("wield b; swap; wield a; twoweapon; fight east", "+9 katana; +9 short sword")
                                 .monster(east, "asleep baluchitherium");
    const Measure swings = [](const SceneRun& run) {
        const std::string lines = transcript(run);
        int count = 0;
        for (const char* verb : {"You hit", "You miss"}) {
            for (std::size_t at = lines.find(verb); at != std::string::npos; at = lines.find(verb, at + 1)) ++count;
        }
        return count;
    };
    EXPECT_EQ(armed.with("hero.role = 'samurai'").has("stealth").values(swings, 10), Values{2});
    EXPECT_EQ(armed.with("hero.role = 'wizard'").has("stealth").values(swings, 10), Values{1});
}

}  // namespace
}  // namespace naiad
