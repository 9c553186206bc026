#include <gtest/gtest.h>

#include "support/experiments.hpp"
#include "support/item_scenes.hpp"

namespace naiad {
namespace {

using namespace facts;

TEST(Watch, ArrestsWhoeverBreaksADoorInItsSight) {
    const auto seen = [](std::string_view commands, std::string_view carrying) {
        return Experiment(commands, carrying)
            .with("town = true")
            .feature(east, "locked door")
            .monster({-3, 0}, "peaceful watchman");
    };
    EXPECT_TRUE(seen("kick east", "worn kicking boots").always(noted("watch.angered")));
    EXPECT_TRUE(seen("kick east", "").given(says("WHAMM")).always(noted("watch.warning") && !noted("watch.angered")));
    EXPECT_TRUE(seen("kick east; kick east", "").always(noted("watch.angered")));
    EXPECT_TRUE(seen("zap a east", "wand of digging").always(noted("watch.angered")));
}

TEST(Watch, StopsTheWorkOfPicksWithAWarningFirst) {
    const Experiment town = Experiment("apply a east", "lock pick")
                                .with("town = true; hero.dex = 3")
                                .feature(east, "locked door")
                                .monster({-3, 0}, "peaceful watchman");
    EXPECT_TRUE(town.sometimes(noted("watch.warning") && says("You stop working")));
    EXPECT_TRUE(town.always(!noted("watch.angered")));
    const Experiment burglar = sturdy("apply a east; apply a east; apply a east; apply a east", "credit card")
                                   .with("town = true; hero.dex = 3")
                                   .feature(east, "locked door")
                                   .monster({-3, 0}, "peaceful watchman");
    EXPECT_TRUE(burglar.sometimes(noted("watch.angered")));
    EXPECT_TRUE(burglar.always(!noted("watch.angered") || noted("watch.warning")));
}

}  // namespace
}  // namespace naiad
