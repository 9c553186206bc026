#include <gtest/gtest.h>

#include "support/experiments.hpp"

namespace naiad {
namespace {

using namespace facts;
using enum ItemKind;

TEST(Throne, GrantsAWishOneTimeInThirtyNineAndVanishesOneInThree) {
    const Experiment sitting = Experiment("sit").with("here = 'throne'");
    EXPECT_TRUE(sitting.has_odds(1.0 / 39, asked(Topic::wish), 1200));
    EXPECT_TRUE(sitting.given(stands_at(here)).has_odds(1.0 / 3, terrain_is(here, Terrain::floor)));
    EXPECT_TRUE(sitting.with("hero.luck = -5")
                    .given(noted("throne.wish"))
                    .always(!asked(Topic::wish) && natural_luck() == -4, 3));
}

TEST(Kicking, ALuckyHeroLootsAThrone) {
    EXPECT_TRUE(Experiment("kick east")
                    .with("hero.luck = 1")
                    .feature(east, "throne")
                    .has_odds(1.0 / 3, lying(east, gold_piece) > 0));
}

}  // namespace
}  // namespace naiad
