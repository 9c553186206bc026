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

TEST(Lava, KillsWhenTheFormThatSavedGoes) {
    EXPECT_TRUE(Experiment("move east; wait 1100")
                    .with("hero.form = 'salamander'; hero.nutrition = 1900")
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

TEST(Lava, TakesTwoThirdsAMoveFromOneWhoLosesResistanceInIt) {
    const auto scene = [](std::string_view then) {
        return Experiment(fmt::format("move east; remove a; {}", then), "worn ring of fire resistance")
            .feature(east, "lava");
    };
    EXPECT_TRUE(scene("look").always(!dead() && wounds() > 64 && wounds() < 69, 3));
    EXPECT_TRUE(scene("wait 14").always(died_of("lava"), 3));
    EXPECT_TRUE(scene("move west; move west; move west; move west; move west; move west")
                    .sometimes(says("work your way out") && !dead()));
}

TEST(Lava, LetsGoWhenABoulderFillsIt) {
    EXPECT_TRUE(sturdy("move east; read a", "cursed scroll of earth")
                    .has("fire resistance")
                    .feature(east, "lava")
                    .given(terrain_is(east, Terrain::floor))
                    .always(!stuck(), 2));
}

TEST(Lava, IsRockOnceItHasCooled) {
    EXPECT_TRUE(sturdy("move east; zap a down; move west", "wand of cold")
                    .has("fire resistance")
                    .feature(east, "lava")
                    .always(says("stuck in the rock"), 2));
}

TEST(Lava, HoldsAnyNewFormThatIsNotAtHomeInIt) {
    const auto becoming = [](std::string_view form) {
        return sturdy(fmt::format("move east; zap a self; answer {}", form), "wand of polymorph")
            .has("fire resistance; polymorph control")
            .feature(east, "lava")
            .given(says("You turn into"));
    };
    EXPECT_TRUE(becoming("xorn").always(stuck(), 2));
    EXPECT_TRUE(becoming("fire vortex").always(stuck(), 2));
    EXPECT_TRUE(becoming("salamander").always(!stuck() && says("nothing holds you"), 2));
}

TEST(Lava, GivesUpWhatIsInItToASalamander) {
    EXPECT_TRUE(Experiment("move east; pickup")
                    .with("hero.form = 'salamander'")
                    .feature(east, "lava")
                    .items(east, "mace")
                    .always(in_pack(ItemKind::mace), 1));
}

}  // namespace
}  // namespace naiad
