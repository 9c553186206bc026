#include <gtest/gtest.h>

#include "support/experiments.hpp"
#include "support/item_scenes.hpp"

namespace naiad {
namespace {

using namespace facts;
using enum Species;

TEST(PassiveAttack, AFloatingEyeFreezesOnlyThoseWhoSeeIt) {
    const Experiment punch = Experiment("fight east")
                                 .with("hero.level = 12; depth = 10")
                                 .monster(east, "floating eye")
                                 .given(number_of(floating_eye));
    EXPECT_TRUE(punch.has_odds(2.0 / 3, is(Property::helpless)));
    EXPECT_TRUE(punch.has("blindness").always(!is(Property::helpless)));
    EXPECT_TRUE(punch.has("free-action").always(!is(Property::helpless)));
}

TEST(PassiveAttack, FreeActionIsFeltAtWork) {
    EXPECT_TRUE(Experiment("fight east")
                    .with("hero.level = 12; depth = 10")
                    .has("free-action")
                    .monster(east, "floating eye")
                    .given(number_of(floating_eye))
                    .has_odds(2.0 / 3, says("rigid for an instant")));
}

TEST(PassiveAttack, TheHerosFormAnswersOnlyABlowThatWounds) {
    const Experiment bird = Experiment("wait 4").with("hero.form = 'cockatrice'");
    EXPECT_TRUE(bird.monster(east, "rust monster").always(number_of(rust_monster) == 1));
    EXPECT_TRUE(bird.monster(east, "wolf").given(says("bites")).always(!number_of(wolf)));
}

TEST(PassiveAttack, AcidSplashesFromAFormThatTheBlowHasBurst) {
    EXPECT_TRUE(Experiment("wait 6")
                    .with("hero.form = 'acid blob'; hero.hp = 900")
                    .prepared([](Play& play) { play.hero().hit_points = 1; })
                    .monster(east, "wolf")
                    .given(!takes_form(acid_blob))
                    .has_odds(0.5, says("splashed by acid")));
}

TEST(PassiveAttack, TheHerosDefenceGoesByTheLevelOfTheForm) {
    const Experiment vortex =
        Experiment("wait 2")
            .with("hero.form = 'energy vortex'; hero.level = 30")
            .prepared([](Play& play) { play.hero().hit_points = play.hero().max_hit_points = 500; })
            .monster(east, "titanothere")
            .given(says("jolted"));
    // Seven dice of four sides, where the hero's own level would roll 31.
    EXPECT_TRUE(vortex.always(wounds_of(titanothere) > 5 && wounds_of(titanothere) < 29));
}

TEST(PassiveAttack, AHeroWhoIsAJellyDividesOnTheWarmthOfAnAttacker) {
    EXPECT_TRUE(Experiment("wait 2")
                    .with("hero.form = 'blue jelly'")
                    .prepared([](Play& play) { play.hero().hit_points = play.hero().max_hit_points = 60; })
                    .monster(east, "wolf")
                    .given(says("very cold"))
                    .always(monster_is(blue_jelly, Attitude::tame)));
}

TEST(PassiveAttack, AResistedChillIsStillFelt) {
    EXPECT_TRUE(Experiment("fight east")
                    .has("cold-resistance")
                    .monster(east, "blue jelly")
                    .has_odds(2.0 / 3, says("a little cooler") && !wounds()));
}

TEST(PassiveAttack, AnswersAHeroWhoEngulfs) {
    EXPECT_TRUE(Experiment("fight east")
                    .with("hero.form = 'air elemental'")
                    .monster(east, "spotted jelly")
                    .given(says("You engulf"))
                    .has_odds(0.5, says("splashed by acid")));
}

TEST(PassiveAttack, ReachesAMissile) {
    const auto lands = [](const ItemTest& test) {
        return [test](const SceneRun& run) { return run.game.level.items.any(test); };
    };
    const Experiment hurl = Experiment("throw a east", "+3 elven dagger").with("hero.level = 30");
    EXPECT_TRUE(hurl.monster(east, "disenchanter").has_odds(0.9, lands([](const Item& item) {
                                                                return item.kind == ItemKind::elven_dagger &&
                                                                       item.enchantment == 2;
                                                            })));
    EXPECT_TRUE(hurl.monster(east, "red mold").has_odds(1.0 / 6, lands([](const Item& item) {
                                                            return item.kind == ItemKind::elven_dagger &&
                                                                   item.erosion == 1;
                                                        })));
}

}  // namespace
}  // namespace naiad
