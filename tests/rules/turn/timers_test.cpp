#include <gtest/gtest.h>

#include "support/experiments.hpp"
#include "support/item_scenes.hpp"

namespace naiad {
namespace {

using namespace facts;

TEST(Timers, IceSlowsRotAndTheGroundTakesWhatIsBuried) {
    const Preparation bury = [](Play& play) {
        for (Item& item : play.level.pile(play.hero().at)) play.level.bury(item, play.hero().at);
    };
    EXPECT_TRUE(Experiment("wait 400")
                    .feature({2, 0}, "ice")
                    .items({2, 0}, "newt corpse")
                    .always(on_level(ItemKind::corpse) == 1, 1));
    EXPECT_TRUE(Experiment("wait 520")
                    .items(here, "apple; dagger")
                    .prepared(bury)
                    .has_odds(0.95, over_items([](const Item&) { return 1; }) == 1, 20));
}

TEST(Timers, AFigurineThatIsCursedInThePackWillWake) {
    EXPECT_TRUE(Experiment("dip a b; wait 10", "figurine of a newt; unholy water")
                    .always(item_is('a', [](const Item& figurine) { return figurine.due_turn > 200; }), 2));
}

}  // namespace
}  // namespace naiad
