#include <gtest/gtest.h>

#include "support/actions.hpp"
#include "support/experiments.hpp"

namespace naiad {
namespace {

using namespace facts;

TEST(Corpses, BringGifts) {
    EXPECT_TRUE(eating_corpse("floating eye").always(is(Property::telepathy)));
    EXPECT_TRUE(eating_corpse("wraith").always(experience_level() == 2));
    EXPECT_TRUE(eating_corpse("winter wolf").has_odds(7.0 / 15, is(Property::cold_resistance), 150));
    EXPECT_TRUE(eating_corpse("quantum mechanic").has("poison resistance").always(is(Property::speed)));
}

TEST(Corpses, BringHarm) {
    EXPECT_TRUE(eating_corpse("cockatrice").always(died_of("petrified")));
    EXPECT_TRUE(eating_corpse("kitten").always(is(Property::aggravate_monster)));
    EXPECT_EQ(eating_corpse("human").values(natural_luck()), range_of(-5, -2));
    EXPECT_TRUE(eating_corpse("bat").always(is(Property::stunned)));
    EXPECT_TRUE(eating_corpse("kobold").given(says("bitter with poison")).always(score_in(Attribute::strength) < 12));
    EXPECT_TRUE(
        eating_corpse("kobold").has("poison resistance").always(score_in(Attribute::strength) == 12 && !wounds()));
}

}  // namespace
}  // namespace naiad
