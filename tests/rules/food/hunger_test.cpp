#include <gtest/gtest.h>

#include "rules/food/hunger.hpp"
#include "support/experiments.hpp"
#include "support/scenes.hpp"
#include "world/query/measures.hpp"

namespace naiad {
namespace {

using namespace facts;

/// The report of a scene comes before its last turn is over, hence one wait more than turns.
int burnt_in_100_turns(const std::string& hero) {
    return -nutrition_gained(run_text("do = ['wait 101']\n[hero]\n" + hero));
}

TEST(Hunger, HasItsThresholds) {
    using enum Hunger;
    constexpr std::pair<int, Hunger> states[] = {{1001, satiated}, {1000, fed}, {151, fed}, {150, hungry},
                                                 {51, hungry},     {50, weak},  {1, weak},  {0, fainting}};
    for (const auto& [nutrition, state] : states) EXPECT_EQ(hunger_at(nutrition), state) << nutrition;
}

TEST(Hunger, ATurnCostsOnePointAndMagicMore) {
    EXPECT_EQ(burnt_in_100_turns(""), 100);
    EXPECT_EQ(burnt_in_100_turns("carrying = ['worn ring of warning']"), 105);
    EXPECT_EQ(burnt_in_100_turns("carrying = ['worn ring of warning', 'worn ring of stealth', 'worn amulet of ESP']"),
              115);
    EXPECT_EQ(burnt_in_100_turns("carrying = ['worn ring of regeneration']"), 155);
    EXPECT_EQ(burnt_in_100_turns("carrying = ['worn ring of conflict']"), 155);
    EXPECT_EQ(burnt_in_100_turns("carrying = ['worn ring of hunger']"), 155);
    EXPECT_EQ(burnt_in_100_turns("carrying = ['worn ring of slow digestion']"), 5);
    EXPECT_EQ(burnt_in_100_turns("carrying = ['worn +0 ring of adornment']"), 100);
}

TEST(Hunger, IsAnnouncedAsItBegins) {
    EXPECT_EQ(transcript(run_text("do = ['wait 2']\nhero.nutrition = 152")), "");
    EXPECT_EQ(transcript(run_text("do = ['wait 9']\nhero.nutrition = 152")), "You are beginning to feel hungry.\n");
}

TEST(Hunger, WeaknessCostsAPointOfStrength) {
    const SceneRun run = run_text("do = ['wait 2']\nhero.nutrition = 51");
    EXPECT_TRUE(said(run, "You are beginning to feel weak."));
    EXPECT_EQ(attribute(run.game, Attribute::strength), 11);
}

TEST(Hunger, EndsInFaintingAndThenStarvation) {
    const SceneRun run = run_text("do = ['wait 3000']\nhero.nutrition = 1");
    EXPECT_TRUE(said(run, "You faint from lack of food."));
    ASSERT_TRUE(run.game.ending);
    EXPECT_EQ(run.game.ending->fate, Fate::starved);
    EXPECT_LT(run.game.hero.nutrition, -100 - 10 * attribute(run.game, Attribute::constitution));
}

TEST(Rings, CostFood) {
    const Experiment bare("wait 41");
    EXPECT_TRUE(bare.always(nutrition() == 860, 2));
    const std::pair<std::string, int> costs[] = {
        {"ring of warning", 42},  {"+0 ring of protection", 40}, {"ring of regeneration", 62}, {"ring of hunger", 62},
        {"ring of conflict", 62}, {"ring of slow digestion", 2}, {"amulet of ESP", 42}};
    for (const auto& [item, cost] : costs)
        EXPECT_EQ(Experiment("wait 41", "worn " + item).values(nutrition(), 2), Values{900 - cost}) << item;
}

TEST(KnownFault, TurningWeakWithSustainAbilityGivesNoStrength) {
    const Experiment fasting = Experiment("wait 10; remove a; eat b; wait", "worn ring of sustain ability; food ration")
                                   .with("hero.nutrition = 55");
    EXPECT_TRUE(fasting.always(says("feel weak") && score_in(Attribute::strength) == 12));
}

}  // namespace
}  // namespace naiad
