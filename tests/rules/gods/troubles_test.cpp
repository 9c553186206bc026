#include <gtest/gtest.h>

#include "support/actions.hpp"
#include "support/experiments.hpp"

namespace naiad {
namespace {

using namespace facts;

TEST(Prayer, HealsAHeroAtAFifthOfFifteenPointsALevel) {
    EXPECT_TRUE(praying().with("hero.hp = 9; hero.max_hp = 100; hero.level = 3").always(wounds() == 0));
    EXPECT_TRUE(praying().with("hero.hp = 10; hero.max_hp = 100; hero.level = 3").always(wounds() > 0));
}

TEST(Prayer, MendsAMinorTroubleByLuck) {
    EXPECT_TRUE(praying("worn cursed helmet").always(cursed('a')));
    EXPECT_TRUE(praying("worn cursed helmet").with("hero.luck = 4").has_odds(4.0 / 6, !cursed('a')));
    EXPECT_TRUE(praying("wielded cursed two-handed sword").always(!cursed('a')));
}

}  // namespace
}  // namespace naiad
