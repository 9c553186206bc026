#include <gtest/gtest.h>

#include "support/actions.hpp"
#include "support/experiments.hpp"

namespace naiad {
namespace {

using namespace facts;

TEST(KnownFault, NoPoolFormsOnATrapThatHoldsAmmunition) {
    const Experiment gushing = Experiment("zap a down", "wand of digging")
                                   .with("here = 'fountain'")
                                   .trap({1, 1}, "arrow trap")
                                   .trap({-1, 1}, "dart trap")
                                   .trap({1, -1}, "pit");
    EXPECT_TRUE(gushing.sometimes(terrain_is({1, -1}, Terrain::pool)));
    EXPECT_TRUE(
        gushing.always(terrain_is({1, 1}, Terrain::floor) && terrain_is({-1, 1}, Terrain::floor) && sound(), 40));
}

}  // namespace
}  // namespace naiad
