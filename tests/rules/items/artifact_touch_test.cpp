#include <gtest/gtest.h>

#include "support/experiments.hpp"

namespace naiad {
namespace {

using namespace facts;

TEST(Artifacts, BlastThoseOfTheWrongSide) {
    const auto lifting = [](const char* name) { return Experiment("pickup").items(here, name); };
    EXPECT_TRUE(lifting("Excalibur").averages(22, wounds()));
    EXPECT_TRUE(lifting("Excalibur").has("magic resistance").averages(11, wounds()));
    EXPECT_TRUE(lifting("Excalibur").with("hero.alignment = 'lawful'").always(!wounds()));
    EXPECT_TRUE(lifting("Grayswandir").has_odds(0.25, wounds()));
    EXPECT_TRUE(lifting("Sceptre of Might").always(says("evades") && !amount('a')));
}

}  // namespace
}  // namespace naiad
