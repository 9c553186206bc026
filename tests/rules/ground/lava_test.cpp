#include <gtest/gtest.h>

#include "support/experiments.hpp"
#include "support/item_scenes.hpp"

namespace naiad {
namespace {

using namespace facts;

TEST(Lava, TakesTwelveToFifteenMovesToSwallowTheResistant) {
    EXPECT_EQ(Experiment("move east; wait 20").has("fire resistance").feature(east, "lava").values(turn()),
              (Values{12, 13, 14, 15}));
}

TEST(Lava, AlwaysLeavesTimeToWadeBack) {
    EXPECT_TRUE(
        Experiment("move east; move west; move west; move west; move west; move west; move west; move west; move west")
            .has("fire resistance")
            .feature(east, "lava")
            .always(!dead() && !stuck() && wounds() < 2, 40));
}

TEST(Lava, TakesBackOneWhoGetsFreeAndStays) {
    EXPECT_TRUE(Experiment("move east; move west; move west; move west; move west; wait")
                    .has("fire resistance")
                    .feature(east, "lava")
                    .given(says("work your way out"))
                    .always(stuck(), 3));
}

TEST(Lava, BurnsAWaterWalkerAtEveryMove) {
    EXPECT_TRUE(
        sturdy("move east; remove b; wait 10", "worn fireproof water walking boots; worn ring of fire resistance")
            .feature(east, "lava")
            .averages(11 * 21 - 1, wounds()));
}

TEST(Lava, KillsWhenTheFormOrTheRingThatSavedGoes) {
    EXPECT_TRUE(Experiment("move east; wait 1100")
                    .with("hero.form = 'salamander'; hero.nutrition = 1900")
                    .feature(east, "lava")
                    .always(died_of("lava"), 1));
    EXPECT_TRUE(Experiment("move east; remove a", "worn ring of fire resistance")
                    .feature(east, "lava")
                    .always(died_of("lava"), 1));
}

TEST(Lava, BurnsAllThatCanBurnEvenIfTheLifeIsSaved) {
    EXPECT_TRUE(
        Experiment(
            "move east",
            "worn amulet of life saving; potion of water; apple; scroll of fire; dagger; fireproof leather armor")
            .feature(east, "lava")
            .always(!dead() && !amount('b') && !amount('c') && amount('d') && amount('e') && amount('f') &&
                        !stands_at(east),
                    3));
}

}  // namespace
}  // namespace naiad
