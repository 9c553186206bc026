
#include <gtest/gtest.h>

#include "rules/body/attributes.hpp"
#include "support/scenes.hpp"
#include "world/play/play.hpp"

namespace naiad {
namespace {

using Rule = void (*)(Play&, Attribute);

/// How far one use of the rule moves the tally, on average.
double average_training(std::string_view scene, Rule rule, Attribute which) {
    constexpr int tries = 10'000;
    Game game = run_text(scene).game;
    Play play(game);
    int sum = 0;
    for (int count = 0; count < tries; ++count) {
        rule(play, which);
        sum += std::exchange(play.you.exercise[which], 0);
    }
    return static_cast<double>(sum) / tries;
}

std::set<int> wisdom_after_settling(std::string_view scene, int tally) {
    return values_of(scene, 50, [tally](const SceneRun& run) {
        Game game = run.game;
        Play play(game);
        play.you.exercise[Attribute::wisdom] = tally;
        settle_exercise(play);
        return play.you.attributes[Attribute::wisdom];
    });
}

TEST(Exercise, CountsLessOftenTheHigherTheAttribute) {
    EXPECT_NEAR(average_training("hero.wis = 3", exercise, Attribute::wisdom), 15.0 / 19, 0.02);
    EXPECT_NEAR(average_training("hero.wis = 12", exercise, Attribute::wisdom), 6.0 / 19, 0.02);
    EXPECT_EQ(average_training("hero.wis = 18", exercise, Attribute::wisdom), 0.0);
}

TEST(Exercise, AbuseCountsHalfTheTime) { EXPECT_NEAR(average_training("", abuse, Attribute::dexterity), -0.5, 0.02); }

TEST(Exercise, DoesNothingForIntelligenceAndCharisma) {
    EXPECT_EQ(average_training("", exercise, Attribute::intelligence), 0.0);
    EXPECT_EQ(average_training("", abuse, Attribute::charisma), 0.0);
}

TEST(Exercise, AFullTallyMovesTheAttributeByOneUpToEighteen) {
    EXPECT_EQ(wisdom_after_settling("", 50), std::set{13});
    EXPECT_EQ(wisdom_after_settling("", -50), std::set{11});
    EXPECT_EQ(wisdom_after_settling("", 0), std::set{12});
    EXPECT_EQ(wisdom_after_settling("hero = {race = 'elf', wis = 18}", 50), std::set{18});
}

TEST(Exercise, DietTrainsEveryTenthTurn) {
    EXPECT_EQ(values_of("do = ['wait 9']", 40, exercise_of(Attribute::constitution)), range_of(0, 0));
    EXPECT_EQ(values_of("do = ['wait 10']", 40, exercise_of(Attribute::constitution)), range_of(0, 1));
    EXPECT_EQ(values_of("do = ['wait 10']\nhero.nutrition = 1500", 40, exercise_of(Attribute::dexterity)),
              range_of(-1, 0));
}

TEST(Attributes, StayBetweenThreeAndTheRacesLimit) {
    Game game = run_text("hero = {race = 'elf', con = 15, dex = 4}").game;
    Play play(game);
    EXPECT_TRUE(change_attribute(play, Attribute::constitution, 5));
    EXPECT_FALSE(change_attribute(play, Attribute::constitution, 1));
    EXPECT_TRUE(change_attribute(play, Attribute::dexterity, -5));
    EXPECT_EQ(play.you.attributes[Attribute::constitution], 16);
    EXPECT_EQ(play.you.attributes[Attribute::dexterity], 3);
}

TEST(Attributes, AreRestoredToTheirPeak) {
    Game game = run_text("").game;
    Play play(game);
    change_attribute(play, Attribute::strength, 2);
    change_attribute(play, Attribute::strength, -5);
    EXPECT_TRUE(restore_attribute(play, Attribute::strength));
    EXPECT_EQ(play.you.attributes[Attribute::strength], 14);
}

TEST(Attributes, SustainAbilityHoldsThem) {
    Game game = run_text("hero.carrying = ['worn ring of sustain ability']").game;
    Play play(game);
    EXPECT_FALSE(change_attribute(play, Attribute::strength, -1));
}

}  // namespace
}  // namespace naiad
