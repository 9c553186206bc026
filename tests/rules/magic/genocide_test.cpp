#include <gtest/gtest.h>

#include "support/actions.hpp"
#include "support/experiments.hpp"
#include "support/item_scenes.hpp"

namespace naiad {
namespace {

using namespace facts;

Fact wiped_out(Species species) {
    return {[=](const SceneRun& run) { return run.game.census.genocided.has(species); }};
}

TEST(Genocide, WipesOutASpeciesOrAClass) {
    EXPECT_TRUE(reading("scroll of genocide", "answer wolves")
                    .monster({3, 0}, "wolf")
                    .always(wiped_out(Species::wolf) && !wiped_out(Species::jackal) && !number_of(Species::wolf)));
    for (const char* answer : {"answer L", "answer lich"})
        EXPECT_TRUE(reading("blessed scroll of genocide", answer)
                        .always(wiped_out(Species::lich) && wiped_out(Species::arch_lich)));
}

TEST(Genocide, IsReversedWhenCursed) {
    EXPECT_EQ(reading("cursed scroll of genocide", "answer wraith").values(number_of(Species::wraith)), range_of(4, 6));
}

TEST(Genocide, AsksAgainAfterASlipOrARefusal) {
    EXPECT_TRUE(reading("scroll of genocide", "answer qqq; answer water demon; answer newt")
                    .always(wiped_out(Species::newt) && !wiped_out(Species::water_demon)));
}

TEST(Genocide, KillsTheConfusedReaderDespiteLifeSaving) {
    EXPECT_TRUE(reading("scroll of genocide; worn amulet of life saving").has("confusion").always(dead()));
}

TEST(Genocide, OfOnesRoleIsSuicideEvenInAnotherShape) {
    EXPECT_TRUE(reading("scroll of genocide", "answer tourist").always(dead(), 1));
    EXPECT_TRUE(reading("scroll of genocide")
                    .has("confusion")
                    .with("hero.form = 'ogre'")
                    .always(!dead() && takes_form(Species::ogre), 1));
    EXPECT_TRUE(reading("scroll of genocide; wand of cancellation", "zap b self")
                    .has("confusion")
                    .with("hero.form = 'ogre'")
                    .always(dead(), 1));
    EXPECT_TRUE(reading("cursed scroll of genocide", "answer newt")
                    .prepared([](Play& play) { play.game.census.extinct.add(Species::newt); })
                    .always(company() == 0, 1));
}

}  // namespace
}  // namespace naiad
