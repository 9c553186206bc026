#include <gtest/gtest.h>

#include "support/experiments.hpp"
#include "support/item_scenes.hpp"

namespace naiad {
namespace {

using namespace facts;

TEST(RollingBoulder, RunsBetweenItsEndsAndIsUsedUpWithoutOne) {
    const auto sprung = sturdy("move east").trap(east, "rolling boulder trap");
    EXPECT_TRUE(sprung.always(!trap_is(east, TrapKind::rolling_boulder), 1));
    EXPECT_TRUE(sprung.items({1, 3}, "boulder").always(lying({1, -3}, ItemKind::boulder), 3));
    EXPECT_TRUE(sprung.items({1, 3}, "boulder")
                    .prepared([](Play& play) { play.level.trap_at(play.hero().at + east)->run = {3, 0}; })
                    .always(lying({1, 3}, ItemKind::boulder), 1));
}

TEST(RollingBoulder, MeetsWhatIsOnItsWay) {
    const auto sprung = sturdy("move east").trap(east, "rolling boulder trap").items({1, 3}, "boulder");
    EXPECT_TRUE(
        sprung.trap({1, -1}, "pit").always(!on_level(ItemKind::boulder) && !trap_is({1, -1}, TrapKind::pit), 2));
    EXPECT_TRUE(sprung.feature({1, -1}, "closed door").always(terrain_is({1, -1}, Terrain::doorway), 2));
    EXPECT_TRUE(sprung.trap({1, -1}, "land mine").has_odds(0.7, says("KAABLAMM")));
    EXPECT_TRUE(sprung.trap({1, -1}, "teleportation trap").always(says("boulder vanishes"), 2));
    EXPECT_TRUE(sprung.monster({1, 2}, "hill giant").has_odds(2.0 / 3, says("catches")));
    EXPECT_TRUE(sprung.items({1, -1}, "boulder")
                    .prepared([](Play& play) { play.level.trap_at(play.hero().at + east)->run = {0, 3}; })
                    .always(lying(east, ItemKind::boulder) && lying({1, -3}, ItemKind::boulder), 2));
}

}  // namespace
}  // namespace naiad
