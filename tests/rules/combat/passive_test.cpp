#include <gtest/gtest.h>

#include "support/experiments.hpp"

namespace naiad {
namespace {

using namespace facts;
using enum Species;

TEST(PassiveAttack, AFloatingEyeFreezesOnlyThoseWhoSeeIt) {
    const Experiment punch = Experiment("fight east")
                                 .with("hero.level = 12; depth = 10")
                                 .monster(east, "floating eye")
                                 .given(number_of(floating_eye));
    EXPECT_TRUE(punch.has_odds(2.0 / 3, is(Property::helpless)));
    EXPECT_TRUE(punch.has("blindness").always(!is(Property::helpless)));
    EXPECT_TRUE(punch.has("free-action").always(!is(Property::helpless)));
}

}  // namespace
}  // namespace naiad
