#include <gtest/gtest.h>

#include "support/actions.hpp"
#include "support/experiments.hpp"

namespace naiad {
namespace {

using namespace facts;
using enum ItemKind;

TEST(Zapping, SpendsAChargeUnlessThePlayerBacksOut) {
    EXPECT_TRUE(zapping("wand of nothing").always(charges('a') == 3));
    EXPECT_TRUE(zapping("wand of nothing", "").always(charges('a') == 4));
}

TEST(Zapping, WrestsALastChargeOneTimeIn121) {
    EXPECT_TRUE(zapping("wand of light (0:0)").has_odds(1.0 / 121, says("wrest"), 1000));
    EXPECT_TRUE(zapping("wand of light (0:0)").given(says("wrest")).always(!amount('a') && says("lit field"), 2));
    EXPECT_TRUE(zapping("wand of light (0:-1)").always(!amount('a') && !says("lit field")));
}

TEST(Zapping, WandsWithoutADirection) {
    EXPECT_TRUE(zapping("wand of secret door detection")
                    .feature({3, 0}, "secret door")
                    .always(terrain_is({3, 0}, Terrain::closed_door)));
    EXPECT_TRUE(zapping("wand of enlightenment").always(knows(wand_of_enlightenment)));
    EXPECT_TRUE(Experiment("zap a; answer apple", "wand of wishing").always(in_pack(apple) && charges('a') == 3));
    EXPECT_TRUE(Experiment("zap a; answer apple", "wand of wishing").with("hero.luck = -5").always(!in_pack(apple)));
}

TEST(Rays, AtTheHeroAreWorse) {
    EXPECT_TRUE(zapping("wand of cold", "self").averages(42, wounds()));
    EXPECT_TRUE(zapping("wand of sleep", "self").spans(1, 50, turns_of(Property::helpless)));
    EXPECT_TRUE(zapping("wand of death; worn amulet of reflection", "self").always(dead()));
    EXPECT_TRUE(zapping("wand of fire; 9 scrolls of light", "self").averages(6, amount('b')));
}

TEST(BreakingAWand, ReleasesItsCharges) {
    EXPECT_TRUE(Experiment("apply a", "wand of magic missile").always(wounds() == 16 && !amount('a')));
    EXPECT_TRUE(Experiment("apply a", "wand of cold").always(wounds() == 32));
    EXPECT_TRUE(Experiment("apply a", "wand of cold").with("hero.role = 'wizard'").always(wounds() == 6));
    EXPECT_TRUE(Experiment("apply a", "wand of cold (0:0)").always(!wounds() && !amount('a')));
    EXPECT_TRUE(Experiment("apply a", "wand of cold").with("hero.str = 4").always(amount('a')));
}

}  // namespace
}  // namespace naiad
