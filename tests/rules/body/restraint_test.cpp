#include <gtest/gtest.h>

#include "support/actions.hpp"
#include "support/experiments.hpp"

namespace naiad {
namespace {

using namespace facts;
using enum ItemKind;

TEST(Punishment, ChainsTheHeroUntilACurseIsRemoved) {
    EXPECT_TRUE(
        reading("scroll of punishment").always(punished() && lying(here, heavy_iron_ball) && lying(here, iron_chain)));
    EXPECT_TRUE(reading("blessed scroll of punishment").always(!punished()));
    EXPECT_TRUE(
        reading("2 scrolls of punishment", "read a").always(on_level(heavy_iron_ball) == 1 && says("More iron")));
    EXPECT_TRUE(reading("scroll of punishment; scroll of remove curse", "read b")
                    .always(!punished() && !on_level(iron_chain) && on_level(heavy_iron_ball)));
}

}  // namespace
}  // namespace naiad
