#include <gtest/gtest.h>

#include "support/experiments.hpp"
#include "support/fights.hpp"

namespace naiad {
namespace {

using namespace facts;

TEST(MonsterAttack, AFoocubusLeavesTheHeroBetterOrWorseByCharm) {
    EXPECT_TRUE(
        beside("succubus", "", "wait 2").given(says("Time stands still")).has_odds(25.0 / 35, says("the better")));
}

}  // namespace
}  // namespace naiad
