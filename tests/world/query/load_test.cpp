#include "world/query/load.hpp"

#include <gtest/gtest.h>

#include "support/scenes.hpp"

namespace naiad {
namespace {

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

TEST(Burden, CrushesUnderStacksTooHeavyToCount) {
    for (const std::string stacks : {"'100000000 potions of water'", "'100000000 loadstones'",
                                     "'100000000 daggers', '100000000 spears', '100000000 rocks'"}) {
        EXPECT_EQ(burden_with(run_text("hero.carrying = [" + stacks + "]").game), Burden::overloaded) << stacks;
    }
}

}  // namespace
}  // namespace naiad
