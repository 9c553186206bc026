#include <gtest/gtest.h>

#include "support/experiments.hpp"

namespace naiad {
namespace {

using namespace facts;
using enum Species;

TEST(Monsters, ATrollRisesAgain) {
    EXPECT_TRUE(Experiment("wait 55")
                    .with("hero.hp = 2000")
                    .items({5, 0}, "troll corpse")
                    .has_odds(0.74, number_of(troll), 60));
}

TEST(Eggs, Hatch) {
    EXPECT_TRUE(Experiment("wait 215", "red dragon egg")
                    .with("hero.hp = 5000")
                    .always(says("baby red dragon hatches") && !amount('a'), 2));
}

TEST(Entangled, ATrollThatRisesInMidMealIsTheWorseForTheBites) {
    const Experiment eating =
        Experiment("eat a", "ice troll corpse").with("hero.nutrition = 100; hero.str = 18; hero.con = 18");
    EXPECT_TRUE(eating.has_odds(0.32, number_of(Species::ice_troll) == 1));
    EXPECT_TRUE(eating.sometimes(wounds_of(Species::ice_troll) > 0));
}

}  // namespace
}  // namespace naiad
