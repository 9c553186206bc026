#include <gtest/gtest.h>

#include "support/actions.hpp"
#include "support/experiments.hpp"

namespace naiad {
namespace {

using namespace facts;

TEST(Fountains, SteamAndMayDryUpUnderFire) {
    const Experiment boiling =
        Experiment("zap a east", "wand of fire").with("room = [41, 3]").feature(east, "fountain");
    EXPECT_TRUE(boiling.always(says("Steam billows")));
    EXPECT_TRUE(boiling.has_odds(1.0 / 3, terrain_is(east, Terrain::floor)));
}

TEST(Fire, AFountainThatAMonsterDriesUpIsNoConcernOfTheWatch) {
    const Experiment breathed_on = Experiment("wait 10")
                                       .with("town = true; hero.hp = 900")
                                       .has("reflection")
                                       .feature(east, "fountain")
                                       .monster({5, 0}, "red dragon")
                                       .monster({-3, -3}, "peaceful watchman");
    EXPECT_TRUE(breathed_on.given(says("dries up"))
                    .always(!noted("fountain.warning") && !monster_is(Species::watchman, Attitude::hostile), 5));
}

TEST(Rays, ChangeTheGround) {
    EXPECT_TRUE(zapping("wand of cold").feature(east, "pool").always(terrain_is(east, Terrain::ice)));
    EXPECT_TRUE(zapping("wand of cold").feature(east, "lava").always(terrain_is(east, Terrain::floor)));
    EXPECT_TRUE(zapping("wand of fire").feature(east, "pool").always(trap_is(east, TrapKind::pit)));
    EXPECT_TRUE(zapping("wand of fire").feature(east, "closed door").always(terrain_is(east, Terrain::doorway)));
}

}  // namespace
}  // namespace naiad
