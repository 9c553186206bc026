#include <gtest/gtest.h>

#include "rules/food/hunger.hpp"
#include "support/actions.hpp"
#include "support/experiments.hpp"
#include "support/fights.hpp"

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

}  // namespace
}  // namespace naiad
