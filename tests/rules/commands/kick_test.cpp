#include <gtest/gtest.h>

#include "support/experiments.hpp"
#include "support/item_scenes.hpp"

namespace naiad {
namespace {

using namespace facts;

TEST(Kicking, AnAltarOffendsItsGod) {
    EXPECT_TRUE(Experiment("kick east").feature(east, "neutral altar").always(score_in(Attribute::wisdom) == 11));
}

TEST(Kick, ScattersGoldLoosensThingsAndSplashes) {
    EXPECT_TRUE(Experiment("kick east")
                    .items(east, "100 gold pieces")
                    .has_odds(0.95, says("all directions") && on_level(ItemKind::gold_piece) == 100, 60));
    EXPECT_TRUE(Experiment("kick east").items(east, "Mjollnir").always(lying(east, ItemKind::war_hammer) == 1));
    EXPECT_TRUE(Experiment("kick east")
                    .feature(east, "wall")
                    .items(east, "ruby")
                    .has_odds(13.0 / 20, lying(here, ItemKind::ruby) == 1));
    EXPECT_TRUE(Experiment("kick east").feature(east, "pool").always(says("splash") && !is(Property::wounded_legs)));
    EXPECT_TRUE(as("newt", "kick east").always(says("no leg"), 1));
    EXPECT_TRUE(Experiment("kick east").feature(east, "tree").has_odds(1.0 / 9, says("hums")));
}

TEST(Kick, ThrowsAWeightlessHeroBack) {
    EXPECT_TRUE(Experiment("kick east")
                    .monster(east, "asleep baluchitherium")
                    .prepared(on_site(Site::air))
                    .always(stands_at({-1, 0}), 3));
}

}  // namespace
}  // namespace naiad
