#include <gtest/gtest.h>

#include "support/experiments.hpp"
#include "support/item_scenes.hpp"
#include "support/scenes.hpp"
#include "support/short_scenes.hpp"

namespace naiad {
namespace {

using namespace facts;

TEST(Door, OpensMoreReadilyForTheStrong) {
    EXPECT_NEAR(share_of(beside_feature("closed door", "'open east'"), 1000, leaving(Terrain::open_door)), 12.0 / 20,
                0.07);
    EXPECT_NEAR(share_of(beside_feature("closed door", "'open east'", "hero = {str = 18, dex = 18, con = 18}"), 1000,
                         leaving(Terrain::open_door)),
                18.0 / 20, 0.05);
    EXPECT_TRUE(said(first_run_where(beside_feature("closed door", "'open east'"), leaving(Terrain::closed_door)),
                     "The door resists!"));
}

TEST(Door, WalkingIntoItOpensItWithoutAStep) {
    const SceneRun run = first_run_where(beside_feature("closed door", "'move east'"), leaving(Terrain::open_door));
    EXPECT_TRUE(said(run, "The door opens."));
    EXPECT_EQ(hero_offset(run), Point{});
}

TEST(Door, ALockedOneYieldsOnlyToKicks) {
    EXPECT_EQ(share_of(beside_feature("locked door", "'open east'"), 20, saying("This door is locked.")), 1.0);
    EXPECT_NEAR(share_of(beside_feature("locked door", "'kick east'"), 1000, leaving(Terrain::doorway)), 12.0 / 35,
                0.07);
}

TEST(Door, ClosesUnlessSomethingIsInTheWay) {
    EXPECT_NEAR(share_of(beside_feature("open door", "'close east'"), 1000, leaving(Terrain::closed_door)), 12.0 / 25,
                0.07);
    const SceneRun run =
        run_text("place = {at = [1, 0], feature = 'open door', items = ['rock']}\ndo = ['close east']");
    EXPECT_TRUE(said(run, "Something's in the way."));
}

TEST(Door, TheWrongCommandIsExplained) {
    EXPECT_TRUE(said(run_text(beside_feature("open door", "'open east'")), "This door is already open."));
    EXPECT_TRUE(said(run_text(beside_feature("closed door", "'close east'")), "It is shut as it is."));
    EXPECT_TRUE(said(run_text(beside_feature("doorway", "'close east'")), "There is only an empty frame."));
    EXPECT_TRUE(said(run_text(beside_feature("secret door", "'open east'")), "You see no door there."));
}

TEST(Door, ItsFrameBarsDiagonalStepsButAnEmptyDoorwayDoesNot) {
    EXPECT_EQ(hero_offset(run_text(beside_feature("open door", "'move north', 'move southeast'"))), (Point{0, -1}));
    EXPECT_EQ(hero_offset(run_text(beside_feature("open door", "'move east', 'move southeast'"))), east);
    EXPECT_EQ(hero_offset(run_text(beside_feature("doorway", "'move north', 'move southeast', 'move southeast'"))),
              (Point{2, 1}));
}

TEST(Door, ARiderAlwaysShutsOneAndOpeningAtOneselfLoots) {
    EXPECT_TRUE(astride("close east")
                    .feature({2, 0}, "open door")
                    .given(mounted())
                    .always(terrain_is({2, 0}, Terrain::closed_door), 20));
    EXPECT_TRUE(Experiment("open self").items(here, "locked chest").always(says("turns out to be locked")));
}

}  // namespace
}  // namespace naiad
