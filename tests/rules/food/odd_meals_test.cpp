#include <gtest/gtest.h>

#include "support/actions.hpp"
#include "support/experiments.hpp"

namespace naiad {
namespace {

using namespace facts;

TEST(Polymorph, AMetalEaterCanAbsorbARing) {
    const Experiment meal = as("xorn", "eat a", "ring of free action").given(says("devour"));
    EXPECT_TRUE(meal.has_odds(1.0 / 3, is(Property::sleep_resistance), 150));
}

}  // namespace
}  // namespace naiad
