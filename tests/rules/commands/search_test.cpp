#include <gtest/gtest.h>

#include "support/experiments.hpp"
#include "support/item_scenes.hpp"
#include "support/scenes.hpp"
#include "support/short_scenes.hpp"

namespace naiad {
namespace {

using namespace facts;

TEST(Search, FindsASecretDoorOneTimeInSeven) {
    EXPECT_NEAR(share_of(beside_feature("secret door", "'search'"), 1000, leaving(Terrain::closed_door)), 1.0 / 7,
                0.05);
    EXPECT_TRUE(said(run_text(beside_feature("secret door", "'search 200'")), "You find a hidden door."));
}

TEST(Search, LuckHelps) {
    EXPECT_GT(share_of(beside_feature("secret door", "'search'", "hero.luck = 10"), 500, leaving(Terrain::closed_door)),
              0.35);
}

TEST(Search, ReachesOnlyOneSquare) {
    EXPECT_EQ(transcript(run_text(beside_feature("secret door", "'move west', 'search 200'"))), "");
}

TEST(Search, GoesOnByItselfWithTheIntrinsic) {
    EXPECT_FALSE(said(run_text(beside_feature("secret door", "'wait 200'")), "You find"));
    EXPECT_TRUE(said(run_text(beside_feature("secret door", "'wait 200'", "hero.has = ['searching']")), "You find"));
}

TEST(Traps, AreFoundOneSearchInEight) {
    EXPECT_TRUE(Experiment("search").trap(east, "pit").has_odds(1.0 / 8, says("You find a pit.")));
}

TEST(Searching, ByWarningFindsADangerousHider) {
    EXPECT_TRUE(Experiment("wait 2")
                    .has("warning")
                    .with("depth = 15")
                    .monster(east, "giant mimic")
                    .always(says("prickle of danger"), 3));
}

}  // namespace
}  // namespace naiad
