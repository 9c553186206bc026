#include <gtest/gtest.h>

#include "support/actions.hpp"
#include "support/experiments.hpp"

namespace naiad {
namespace {

using namespace facts;

TEST(Prayer, TakesThreeTurnsInWhichNothingCanHarmTheHero) {
    EXPECT_TRUE(praying()
                    .monster(east, "soldier ant")
                    .always(turn() == 4 && wounds() == 0 && nutrition() == 900 && noted("god.pleased")));
}

TEST(Prayer, IsHeardSoonerTheWorseTheTrouble) {
    const auto after = [](int timeout, const std::string& trouble) {
        return Experiment("pray").with("hero.prayer_timeout = " + std::to_string(timeout) + "; " + trouble);
    };
    EXPECT_TRUE(after(200, "hero.nutrition = 20").always(nutrition() == 900));
    EXPECT_TRUE(after(210, "hero.nutrition = 20").always(noted("god.wrath") && natural_luck() == -3 && anger() == 1));
    EXPECT_TRUE(after(100, "hero.nutrition = 140").always(noted("god.pleased")));
    EXPECT_TRUE(after(110, "hero.nutrition = 140").always(noted("god.wrath")));
    EXPECT_TRUE(after(10, "hero.nutrition = 900").always(noted("god.wrath")));
}

TEST(Prayer, IsNotHeardWithBadLuck) {
    EXPECT_TRUE(praying().with("hero.luck = -1; hero.nutrition = 20").always(noted("god.wrath") && nutrition() < 20));
}

TEST(Prayer, BlessesWaterOnlyOnTheHerosOwnAltar) {
    const auto water_is = [](Beatitude beatitude) {
        return [=](const SceneRun& run) { return pile_at(run).front().beatitude == beatitude; };
    };
    EXPECT_TRUE(praying()
                    .with("here = 'neutral altar'")
                    .items(here, "3 potions of water")
                    .always(water_is(Beatitude::blessed)));
    EXPECT_TRUE(
        praying().with("here = 'chaotic altar'").items(here, "3 potions of water").always(water_is(Beatitude::cursed)));
}

TEST(Entangled, MedusaCannotReachAHeroWhosePrayerIsHeard) {
    EXPECT_TRUE(
        Experiment("pray").with("hero.prayer_timeout = 0").monster({3, 0}, "Medusa").sometimes(noted("god.pleased")));
}

}  // namespace
}  // namespace naiad
