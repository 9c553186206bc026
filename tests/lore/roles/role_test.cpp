#include "lore/roles/role.hpp"

#include <gtest/gtest.h>
#include "lore/editions/catalogue.hpp"

namespace naiad {
namespace {

TEST(Role, RanksChangeAtThreeAndThenAtEveryFourthLevelFromSix) {
    std::vector<int> promotions;
    for (int level = 2; level <= highest_level; ++level) {
        if (rank_title(role_table[Role::wizard], Gender::male, level) !=
            rank_title(role_table[Role::wizard], Gender::male, level - 1))
            promotions.push_back(level);
    }
    EXPECT_EQ(promotions, (std::vector{3, 6, 10, 14, 18, 22, 26, 30}));
    EXPECT_EQ(rank_title(role_table[Role::valkyrie], Gender::female, 2), "Stripling");
    EXPECT_EQ(rank_title(role_table[Role::valkyrie], Gender::female, 3), "Skirmisher");
}

TEST(Role, NamesAndRanksFollowTheGender) {
    EXPECT_EQ(rank_title(role_table[Role::valkyrie], Gender::female, 30), "Lady");
    EXPECT_EQ(rank_title(role_table[Role::valkyrie], Gender::male, 30), "Lord");
    EXPECT_EQ(role_name(Role::priest, Gender::female), "Priestess");
    EXPECT_EQ(role_name(Role::wizard, Gender::female), "Wizard");
}

TEST(Role, EachLevelNeedsItsExperience) {
    constexpr std::pair<int, int> needs[] = {{1, 0},       {2, 20},         {3, 40},          {10, 5120},
                                             {11, 10'000}, {20, 5'120'000}, {21, 10'000'000}, {30, 100'000'000}};
    for (const auto& [level, points] : needs) EXPECT_EQ(experience_for_level(level), points) << level;
}

}  // namespace
}  // namespace naiad
