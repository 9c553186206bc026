#include <gtest/gtest.h>

#include "rules/turn/clock.hpp"
#include "support/scenes.hpp"

namespace naiad {
namespace {

double moves_in_a_turn(const std::string& hero, int moves) {
    const std::string scene = "do = ['wait " + std::to_string(moves) + "']\n[hero]\nnutrition = 5000\n" + hero;
    return static_cast<double>(moves) / run_text(scene).game.turn;
}

int hit_points_at_turn(int turn, const std::string& hero) {
    return run_text("do = ['wait " + std::to_string(turn) + "']\n[hero]\nhp = 1\nmax_hp = 50\n" + hero)
        .game.hero_body()
        .hit_points;
}

double average_movement(Species species, PropertySet intrinsics = {}) {
    constexpr int turns = 10'000;
    Stream stream{1};
    Dice dice(stream);
    const Body monster{.form = species, .intrinsics = intrinsics};
    int sum = 0;
    for (int turn = 0; turn < turns; ++turn) sum += roll_movement(dice, Ruleset{}, monster);
    return static_cast<double>(sum) / turns;
}

TEST(Speed, TheFastGetFreeMoves) {
    EXPECT_EQ(moves_in_a_turn("", 100), 1.0);
    EXPECT_NEAR(moves_in_a_turn("has = ['speed']", 4000), 4.0 / 3, 0.04);
    EXPECT_NEAR(moves_in_a_turn("carrying = ['worn speed boots']", 4000), 5.0 / 3, 0.04);
}

TEST(Speed, ALoadTakesItsShare) {
    EXPECT_NEAR(moves_in_a_turn("carrying = ['70 rocks']", 120), 0.75, 0.01);
    EXPECT_NEAR(moves_in_a_turn("carrying = ['100 rocks']", 120), 0.5, 0.01);
    EXPECT_NEAR(moves_in_a_turn("carrying = ['140 rocks']", 120), 0.25, 0.01);
}

TEST(Speed, AMonsterHasItsOwnOnAverage) {
    EXPECT_EQ(average_movement(Species::jackal), 12.0);
    EXPECT_NEAR(average_movement(Species::newt), 6, 0.3);
    EXPECT_NEAR(average_movement(Species::kitten), 18, 0.3);
    EXPECT_NEAR(average_movement(Species::jackal, {Property::speed}), 16, 0.3);
    EXPECT_NEAR(average_movement(Species::jackal, {Property::slow}), 8, 0.3);
}

TEST(Healing, QuickensWithTheHerosLevel) {
    EXPECT_EQ(hit_points_at_turn(14, ""), 1);
    EXPECT_EQ(hit_points_at_turn(15, ""), 2);
    EXPECT_EQ(hit_points_at_turn(60, "level = 9"), 1 + 60 / 4);
    EXPECT_EQ(hit_points_at_turn(60, "level = 10"), 1 + 60 / 3);
}

TEST(Healing, AToughVeteranGainsSeveralPointsAtOnce) {
    constexpr std::string_view scene = "do = ['wait 3']\nhero = {hp = 1, max_hp = 50, level = 14, con = 18}";
    EXPECT_EQ(values_of(scene, 200, [](const SceneRun& run) { return run.game.hero_body().hit_points - 1; }),
              range_of(1, 5));
}

TEST(Healing, RegenerationGivesAPointATurnUpToTheMaximum) {
    EXPECT_EQ(hit_points_at_turn(11, "has = ['regeneration']"), 11);
    EXPECT_EQ(hit_points_at_turn(80, "has = ['regeneration']"), 50);
}

TEST(Healing, PowerComesBackSoonerToAWizard) {
    const auto power = [](const SceneRun& run) { return run.game.hero.power; };
    EXPECT_EQ(values_of("do = ['wait 23']\nhero = {pw = 0, max_pw = 9}", 30, power), range_of(0, 0));
    EXPECT_EQ(values_of("do = ['wait 24']\nhero = {pw = 0, max_pw = 9}", 30, power), range_of(1, 2));
    EXPECT_EQ(values_of("do = ['wait 18']\nhero = {pw = 0, max_pw = 9, role = 'wizard'}", 30, power), range_of(1, 2));
}

TEST(Luck, FadesEvery600TurnsUnlessAStoneHoldsIt) {
    EXPECT_EQ(run_text("do = ['wait 599']\nhero.luck = 3").game.hero.luck, 3);
    EXPECT_EQ(run_text("do = ['wait 600']\nhero.luck = 3").game.hero.luck, 2);
    EXPECT_EQ(run_text("do = ['wait 600']\nhero.luck = -3").game.hero.luck, -2);
    EXPECT_EQ(run_text("do = ['wait 600']\nhero = {luck = 3, carrying = ['blessed luckstone']}").game.hero.luck, 3);
    EXPECT_EQ(run_text("do = ['wait 600']\nhero = {luck = -3, carrying = ['blessed luckstone']}").game.hero.luck, -2);
}

TEST(Exercise, DietTrainsEveryTenthTurn) {
    EXPECT_EQ(values_of("do = ['wait 9']", 40, exercise_of(Attribute::constitution)), range_of(0, 0));
    EXPECT_EQ(values_of("do = ['wait 10']", 40, exercise_of(Attribute::constitution)), range_of(0, 1));
    EXPECT_EQ(values_of("do = ['wait 10']\nhero.nutrition = 1500", 40, exercise_of(Attribute::dexterity)),
              range_of(-1, 0));
}

}  // namespace
}  // namespace naiad
