#include "world/query/measures.hpp"

#include <gtest/gtest.h>

#include "support/scenes.hpp"

namespace naiad {
namespace {

Game carrying(const std::string& items) { return run_text("hero.carrying = [" + items + "]").game; }

int armor_of(const std::string& items) {
    const Game game = carrying(items);
    return armor_class(game, game.hero_body());
}

TEST(ArmorClass, AddsWhatIsWorn) {
    EXPECT_EQ(armor_of("'plate mail'"), 10);
    EXPECT_EQ(armor_of("'worn plate mail'"), 3);
    EXPECT_EQ(armor_of("'worn +2 plate mail', 'worn -1 helmet', 'worn +3 ring of protection'"), -2);
}

TEST(ArmorClass, ErosionEatsTheBaseButNotTheEnchantment) {
    EXPECT_EQ(armor_of("'worn very rusty plate mail'"), 5);
    EXPECT_EQ(armor_of("'worn thoroughly rusty +2 helmet'"), 8);
}

TEST(Attributes, GearChangesThemWhileItIsWorn) {
    EXPECT_EQ(attribute(carrying("'worn gauntlets of power'"), Attribute::strength), strength_25);
    EXPECT_EQ(attribute(carrying("'gauntlets of power'"), Attribute::strength), 12);
    EXPECT_EQ(attribute(carrying("'worn +3 helm of brilliance'"), Attribute::wisdom), 15);
    EXPECT_EQ(attribute(carrying("'worn dunce cap'"), Attribute::intelligence), 6);
}

}  // namespace
}  // namespace naiad
