#include <gtest/gtest.h>

#include "support/experiments.hpp"
#include "support/item_scenes.hpp"

namespace naiad {
namespace {

using namespace facts;

TEST(Choking, TakesTinsAndMetalAndShamesAKnight) {
    const Experiment full = eating("blessed tin of spinach").with("hero.nutrition = 1700");
    EXPECT_TRUE(full.has_odds(0.95, dead()));
    EXPECT_TRUE(full.with("hero.role = 'knight'; hero.alignment = 'lawful'").always(says("Gluttony")));
    EXPECT_TRUE(as("rust monster", "eat a", "plate mail").with("hero.nutrition = 1700").has_odds(0.95, dead()));
    EXPECT_TRUE(eating("blessed tin of spinach").with("hero.nutrition = 900").always(!dead()));
}

}  // namespace
}  // namespace naiad
