#include <gtest/gtest.h>

#include "rules/food/hunger.hpp"
#include "support/actions.hpp"
#include "support/experiments.hpp"
#include "support/fights.hpp"
#include "support/monsters.hpp"

namespace naiad {
namespace {

using namespace facts;

TEST(MonsterAttack, DiseaseIsNoFoodPoisoningAndVomitingDoesNotCureIt) {
    Game game = beside("Pestilence", "", "wait 2").given(is(Property::sick) && !dead()).run().game;
    EXPECT_TRUE(Session(game).view().status.conditions.has(StatusCondition::terminally_ill));
    Play play(game);
    vomit(play);
    EXPECT_TRUE(play.hero().has(Property::sick));
}

TEST(MonsterAttack, AnEelDrownsWhomItHoldsUnlessGreased) {
    const auto at_shore = [](std::string_view carrying) {
        return beside("giant eel", carrying, "wait 30").feature(east, "pool");
    };
    EXPECT_TRUE(at_shore("").sometimes(died_of("drowned")));
    EXPECT_TRUE(at_shore("worn oilskin cloak").always(!dead()));
}

TEST(Entangled, DeathLeavesAWellArmoredHeroNoMoreThanTheMaximum) {
    const Experiment touched =
        Experiment("wait 2", "worn +7 gray dragon scale mail; worn +7 helmet; worn +7 iron shoes")
            .with("hero.hp = 900")
            .has("half physical damage")
            .monster(east, "Death");
    EXPECT_TRUE(touched.given(says("deadly touch")).always(sound(), 60));
}

TEST(Rider, OnlyStunsWithASecondTouchInARow) {
    const Experiment famine =
        Experiment("wait 2").with("hero.hp = 900; hero.level = 12").monster(facts::east, "Famine");
    EXPECT_TRUE(famine.always(facts::nutrition() > 900 - 81));
    EXPECT_TRUE(famine.sometimes(facts::is(Property::stunned)));
}

TEST(HeroHarms, AFailedWrapOnlyBrushes) {
    EXPECT_TRUE(
        sturdy("wait 9").feature(east, "pool").monster(east, "giant eel").sometimes(says("brushes past your leg")));
}

TEST(HeroHarms, AnEatenBrainForgetsAndIsNotSaved) {
    const Experiment scholar = sturdy("wait 2", "wand of fire; wand of cold; wand of sleep; wand of light")
                                   .with("hero.known = true; hero.int = 25")
                                   .monster(east, "mind flayer");
    EXPECT_TRUE(scholar.given(says("brain is eaten"))
                    .always(!(knows(ItemKind::wand_of_fire) && knows(ItemKind::wand_of_cold) &&
                              knows(ItemKind::wand_of_sleep) && knows(ItemKind::wand_of_light)),
                            4));
    EXPECT_TRUE(sturdy("wait 9", "worn amulet of life saving")
                    .with("hero.int = 3")
                    .monster(east, "mind flayer")
                    .given(says("brain is eaten"))
                    .always(died_of("brainlessness"), 3));
    EXPECT_TRUE(sturdy("wait 2", "worn greased helmet").monster(east, "mind flayer").sometimes(says("no grip")));
}

TEST(HeroHarms, DeathDrainsALargeMaximumInFull) {
    EXPECT_TRUE(sturdy("wait 2")
                    .has("magic resistance")
                    .monster(east, "Death")
                    .always(
                        [](const SceneRun& run) {
                            return run.game.hero_body().hit_points == run.game.hero_body().max_hit_points;
                        },
                        8));
}

TEST(HeroHarms, InnateSpeedIsLostForGood) {
    EXPECT_TRUE(sturdy("wait 40")
                    .with("hero.role = 'samurai'")
                    .monster(east, "skeleton")
                    .given(says("slow down"))
                    .always(!is(Property::speed), 2));
    EXPECT_TRUE(sturdy("wait 90")
                    .with("hero.role = 'archeologist'")
                    .monster(east, "gremlin")
                    .prepared(under({Omen::night}))
                    .sometimes(says("little laugh") && !is(Property::stealth)));
}

TEST(HeroHarms, DivineProtectionCancelsALittle) {
    Game game = sturdy("").monster(east, "aligned priest").run().game;
    EXPECT_EQ(magic_cancellation(game, game.hero_body()), 0);
    game.hero.protection = 2;
    EXPECT_EQ(magic_cancellation(game, game.hero_body()), 1);
    EXPECT_EQ(magic_cancellation(game, *game.level.body_at(game.hero_body().at + east)), 1);
}

TEST(HeroHarms, TheUndeadHitTwiceAsHardAtMidnightAndHalfAsHardUnderTheMitre) {
    const Experiment mauled = sturdy("wait 2").monster(east, "ettin zombie").given(says("hits"));
    EXPECT_TRUE(mauled.always(wounds() < 21, 40));
    EXPECT_TRUE(mauled.prepared(under({Omen::midnight})).sometimes(wounds() > 24));
    EXPECT_TRUE(sturdy("wait 2", "worn Mitre of Holiness")
                    .with("hero.role = 'priest'")
                    .monster(east, "ettin zombie")
                    .always(wounds() < 11, 40));
}

TEST(HeroHarms, AQuantumMechanicNeverKillsAndAHolderIsNotHeld) {
    EXPECT_TRUE(Experiment("wait 3").with("hero.hp = 1").monster(east, "quantum mechanic").always(!dead(), 20));
    EXPECT_TRUE(sturdy("wait 9").with("hero.form = 'owlbear'").monster(east, "lichen").always(!held(), 6));
    EXPECT_TRUE(
        sturdy("wait 60", "worn +5 ring of protection").monster(east, "disenchanter").sometimes(enchantment('a') < 5));
}

TEST(HeroHarms, AQuestArtifactIsStolenFirst) {
    EXPECT_TRUE(sturdy("wait 80", "The Orb of Fate; Bell of Opening")
                    .monster(east, "Scorpius")
                    .has("poison resistance")
                    .given(says("steals"))
                    .always(says("steals the Orb") || says("steals the glass orb") || says("steals the crystal"), 2));
}

}  // namespace
}  // namespace naiad
