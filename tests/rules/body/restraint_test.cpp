#include <gtest/gtest.h>

#include "support/actions.hpp"
#include "support/experiments.hpp"
#include "support/item_scenes.hpp"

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

TEST(Punishment, TheBallIsTooMuchForTheStressedAndTheChainJerksBack) {
    const std::string away = "read a; move east; move east; move east";
    EXPECT_TRUE(
        Experiment(away, "scroll of punishment; 2 loadstones").always(says("cannot drag") && stands_at({2, 0}), 1));
    EXPECT_TRUE(Experiment(away, "scroll of punishment")
                    .trap(east, "pit")
                    .prepared(suffering(Property::levitation, 3))
                    .sometimes(says("jerks you back")));
}

}  // namespace
}  // namespace naiad
