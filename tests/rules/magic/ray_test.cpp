#include <gtest/gtest.h>

#include "support/actions.hpp"
#include "support/experiments.hpp"

namespace naiad {
namespace {

using namespace facts;
using enum ItemKind;

TEST(Rays, DoTheirDice) {
    const Species target = Species::baluchitherium;
    const auto hitting = [](const char* wand) { return zapping_at(wand, "baluchitherium").given(says("hits the")); };
    EXPECT_TRUE(hitting("wand of magic missile").averages(7, wounds_of(target)));
    for (const char* wand : {"wand of fire", "wand of cold", "wand of lightning"})
        EXPECT_TRUE(hitting(wand).averages(21, wounds_of(target)));
    EXPECT_TRUE(hitting("wand of sleep").always(monster_has(target, Property::helpless)));
    EXPECT_TRUE(hitting("wand of death").always(!number_of(target)));
}

TEST(Rays, SpareThoseWhoResist) {
    EXPECT_TRUE(zapping_at("wand of fire", "fire giant").always(!wounds_of(Species::fire_giant)));
    EXPECT_TRUE(zapping_at("wand of death", "human zombie").always(number_of(Species::human_zombie)));
    EXPECT_TRUE(zapping("wand of death", "self").has("magic resistance").always(!dead()));
}

TEST(Rays, BounceBackUnlessReflected) {
    EXPECT_TRUE(
        zapping("wand of death").with("room = [3, 3]").given(says("hits you")).always(dead() && says("bounces")));
    EXPECT_TRUE(zapping("wand of death; worn shield of reflection")
                    .with("room = [3, 3]")
                    .given(says("hits you"))
                    .always(!dead() && knows(shield_of_reflection)));
    EXPECT_TRUE(zapping_at("wand of cold", "silver dragon").given(says("reflects")).sometimes(wounds()));
}

}  // namespace
}  // namespace naiad
