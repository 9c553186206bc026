#include <gtest/gtest.h>

#include "support/experiments.hpp"

namespace naiad {
namespace {

using namespace facts;

TEST(Untrapping, SucceedsOneTimeInThreeAndLeavesTheParts) {
    const Experiment disarming =
        Experiment("zap a; untrap east", "wand of secret door detection").trap(east, "bear trap");
    EXPECT_TRUE(disarming.has_odds(1.0 / 3, lying(east, ItemKind::beartrap) && !trap_is(east, TrapKind::bear)));
    EXPECT_TRUE(disarming.with("hero.role = 'ranger'").has_odds(1.0 / 2, lying(east, ItemKind::beartrap)));
}

}  // namespace
}  // namespace naiad
