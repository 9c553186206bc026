#include <gtest/gtest.h>

#include "support/experiments.hpp"
#include "support/item_scenes.hpp"

namespace naiad {
namespace {

using namespace facts;

TEST(Digging, BreaksFountainsAndSinks) {
    const Experiment zapping("zap a down", "wand of digging");
    EXPECT_TRUE(zapping.with("here = 'fountain'").always(terrain_is(here, Terrain::floor) && depth() == 1));
    EXPECT_TRUE(zapping.with("here = 'sink'").always(terrain_is(here, Terrain::fountain) && depth() == 1));
}

TEST(Sinks, BreakIntoAFountainWithNothingToFind) {
    const SceneRun run = Experiment("apply a down", "pick-axe").with("here = 'sink'").run();
    EXPECT_EQ(tile_at(run).terrain, Terrain::fountain);
    EXPECT_TRUE(tile_at(run).is(TileFlag::looted));
}

TEST(Fountains, OverflowWhenDugOut) {
    const Experiment digging = Experiment("apply a down", "pick-axe").with("here = 'fountain'");
    EXPECT_TRUE(digging.always(!terrain_is(here, Terrain::fountain) && depth() == 1));
    EXPECT_TRUE(digging.has_odds(0.5, terrain_is({1, 1}, Terrain::pool), 100));
    EXPECT_TRUE(digging.always(terrain_is(east, Terrain::floor)));
}

TEST(Digging, AWandTunnelsOrBringsDownARock) {
    EXPECT_TRUE(Experiment("zap a east", "wand of digging")
                    .with("room = [1, 1]")
                    .always(terrain_is(east, Terrain::doorway) && terrain_is({3, 0}, Terrain::corridor)));
    EXPECT_EQ(Experiment("zap a up", "wand of digging").values(wounds()), range_of(1, 6));
    EXPECT_EQ(Experiment("zap a up", "wand of digging; worn helmet").values(wounds()), range_of(1, 2));
}

TEST(Digging, InAMazeStopsAtTheFirstWall) {
    EXPECT_TRUE(zapping("wand of digging")
                    .with("room = [3, 3]")
                    .prepared(in_branch(Branch::gehennom))
                    .always(!terrain_is({2, 0}, Terrain::wall) && terrain_is({3, 0}, Terrain::stone), 1));
}

TEST(Digging, FromAPitMakesMorePit) {
    EXPECT_TRUE(caught_in("pit", "zap a east; move east", "wand of digging")
                    .always(trap_is(east, TrapKind::pit) && stands_at(east) && wounds() == 0, 2));
    EXPECT_TRUE(caught_in("pit", "zap a east", "wand of digging")
                    .has("magical breathing")
                    .feature({2, 0}, "moat")
                    .has_odds(0.5, terrain_is(here, Terrain::moat), 60));
}

TEST(Digging, ByMagicBringsATrapUpWhole) {
    EXPECT_TRUE(
        applying("wand of digging (0:1)").trap(east, "land mine").always(on_level(ItemKind::land_mine) == 1, 2));
}

}  // namespace
}  // namespace naiad
