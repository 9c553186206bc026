#include <gtest/gtest.h>

#include "support/scenes.hpp"
#include "world/play/exercise.hpp"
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

}  // namespace
}  // namespace naiad
