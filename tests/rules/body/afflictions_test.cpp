#include <gtest/gtest.h>

#include "support/experiments.hpp"

namespace naiad {
namespace {

using namespace facts;

TEST(Eating, TheTombstoneNamesTheDoomThatKills) {
    EXPECT_TRUE(Experiment("eat b; wait 4; eat a; wait 8", "cockatrice egg; glob of green slime")
                    .given(says("You are slowing down") && says("become a green slime"))
                    .always(died_of("by a glob of green slime"), 3));
}

}  // namespace
}  // namespace naiad
