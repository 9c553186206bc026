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

TEST(Burden, CapacityComesFromStrengthAndConstitution) {
    EXPECT_EQ(carrying_capacity(run_text("").game), 650);
    EXPECT_EQ(carrying_capacity(run_text("hero = {str = 3, con = 3}").game), 200);
    EXPECT_EQ(carrying_capacity(run_text("hero = {str = 118, con = 18}").game), 1000);
    EXPECT_EQ(carrying_capacity(run_text("hero.has = ['levitation']").game), 1000);
}

TEST(Burden, RisesWithEachHalfOfTheCapacity) {
    using enum Burden;
    constexpr std::pair<int, Burden> loads[] = {{650, unburdened}, {651, burdened},   {974, burdened},
                                                {975, stressed},   {1299, stressed},  {1300, strained},
                                                {1625, overtaxed}, {1949, overtaxed}, {1950, overloaded}};
    const Game game = run_text("").game;
    for (const auto& [weight, burden] : loads) EXPECT_EQ(burden_with(game, weight), burden) << weight;
}

TEST(Burden, CountsStacksCorpsesAndGold) {
    const Game game = run_text("hero = {gold = 1050, carrying = ['3 daggers', 'jackal corpse']}").game;
    EXPECT_EQ(carried_weight(game.level, game.hero_body()), 11 + 30 + 300);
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
