#include <gtest/gtest.h>

#include "support/experiments.hpp"

namespace naiad {
namespace {

using namespace facts;
using enum ItemKind;

TEST(Pools, SoakWhatIsDippedOrFallsIn) {
    EXPECT_TRUE(Experiment("dip a", "scroll of light; worn water walking boots")
                    .with("here = 'pool'")
                    .always(carries('a', scroll_of_blank_paper)));
    EXPECT_TRUE(Experiment("move east", "scroll of light")
                    .feature(east, "pool")
                    .has_odds(0.75, carries('a', scroll_of_blank_paper)));
}

TEST(Pools, DrownOnlyAHeroWithNoShoreInReach) {
    EXPECT_TRUE(Experiment("move east").feature(east, "pool").always(!dead() && !stands_at(east)));
    const Experiment adrift =
        Experiment("remove a", "worn ring of levitation").with("map = ['}}}', '}@}', '}}}']; here = 'pool'");
    EXPECT_TRUE(adrift.always(dead()));
    EXPECT_TRUE(adrift.has("magical breathing").always(!dead()));
}

TEST(Drowning, IsNotEscapedByATeleportThatIsCalledOff) {
    EXPECT_TRUE(Experiment("move east")
                    .has("teleportitis; teleport control")
                    .feature(east, "pool")
                    .always(says("haul yourself out") && !stands_at(east)));
}

TEST(Drowning, TheBallComesOutOfTheWaterToo) {
    const Fact ball_at_feet{[](const SceneRun& run) {
        return run.game.level.pile(run.game.hero_body().at).find(heavy_iron_ball) != nullptr;
    }};
    EXPECT_TRUE(Experiment("read a; move east", "scroll of punishment").feature(east, "pool").always(ball_at_feet));
}

TEST(Entangled, WhatTheGameNeedsIsNeverShedIntoWater) {
    const Experiment floundering =
        Experiment("move east", "Amulet of Yendor; 2 heavy iron balls; chest").feature(east, "pool");
    EXPECT_TRUE(floundering.given(!amount('a')).always(lying(east, amulet_of_yendor) == 0));
}

}  // namespace
}  // namespace naiad
