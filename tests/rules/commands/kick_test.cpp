#include <gtest/gtest.h>

#include "support/experiments.hpp"

namespace naiad {
namespace {

using namespace facts;

TEST(Kicking, AnAltarOffendsItsGod) {
    EXPECT_TRUE(Experiment("kick east").feature(east, "neutral altar").always(score_in(Attribute::wisdom) == 11));
}

}  // namespace
}  // namespace naiad
