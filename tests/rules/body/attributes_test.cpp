#include <gtest/gtest.h>

#include "rules/body/attributes.hpp"
#include "support/scenes.hpp"
#include "world/play/play.hpp"

namespace naiad {
namespace {

std::set<int> wisdom_after_settling(std::string_view scene, int tally) {
    return values_of(scene, 50, [tally](const SceneRun& run) {
        Game game = run.game;
        Play play(game);
        play.you.exercise[Attribute::wisdom] = tally;
        settle_exercise(play);
        return play.you.attributes[Attribute::wisdom];
    });
}

TEST(Exercise, AFullTallyMovesTheAttributeByOneUpToEighteen) {
    EXPECT_EQ(wisdom_after_settling("", 50), std::set{13});
    EXPECT_EQ(wisdom_after_settling("", -50), std::set{11});
    EXPECT_EQ(wisdom_after_settling("", 0), std::set{12});
    EXPECT_EQ(wisdom_after_settling("hero = {race = 'elf', wis = 18}", 50), std::set{18});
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
