#include <gtest/gtest.h>

#include "support/actions.hpp"
#include "support/experiments.hpp"

namespace naiad {
namespace {

using namespace facts;

TEST(Containers, LocksAndTrapsGuardBoxes) {
    EXPECT_TRUE(applying("locked large box").always(says("to be locked")));
    EXPECT_TRUE(applying("trapped large box").has_odds(5.0 / 13, says("fizzles")));
    EXPECT_TRUE(applying("bag of tricks").always(charges('a') == 3));
    EXPECT_TRUE(Experiment("tip a", "bag of tricks").always(!charges('a')));
}

}  // namespace
}  // namespace naiad
