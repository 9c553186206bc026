#include <gtest/gtest.h>

#include "support/experiments.hpp"

namespace naiad {
namespace {

using namespace facts;

TEST(Tools, ALeashedPetKeepsCloseOnAWalk) {
    const Fact at_heel{[](const SceneRun& run) {
        return run.game.level.bodies.any(
            [&](const Body& pet) { return pet.tame() && adjacent(pet.at, run.game.hero_body().at); });
    }};
    const Experiment walk("apply a east; move west; move west; move west; move west; move west; move west", "leash");
    EXPECT_TRUE(walk.monster(east, "tame little dog").has_odds(1.0 / 3, at_heel));
}

}  // namespace
}  // namespace naiad
