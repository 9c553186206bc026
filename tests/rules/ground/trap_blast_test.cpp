#include <gtest/gtest.h>

#include "support/experiments.hpp"
#include "support/monsters.hpp"

namespace naiad {
namespace {

using namespace facts;

TEST(TrapBlast, ComesOfDiggingToo) {
    EXPECT_TRUE(in_5_0("zap a down", "wand of digging")
                    .with("depth = 3")
                    .trap(here, "anti-magic field")
                    .always(wounds() > 21 && depth() == 3 && !trap_is(here, TrapKind::anti_magic)));
    EXPECT_TRUE(
        in_5_0("zap a east", "wand of cancellation").trap(east, "dart trap").always(trap_is(east, TrapKind::dart)));
}

}  // namespace
}  // namespace naiad
