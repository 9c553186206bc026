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

TEST(BoxTraps, AreToldInTheWordsThatBotsWatchFor) {
    const Experiment opening = applying("trapped large box").with("hero.hp = 500");
    EXPECT_TRUE(opening.sometimes(says("A tower of flame bursts from the large box!")));
    EXPECT_TRUE(opening.given(says("gas billows from")).always(says("A cloud of ")));
}

}  // namespace
}  // namespace naiad
