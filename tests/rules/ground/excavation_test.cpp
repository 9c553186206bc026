#include <gtest/gtest.h>

#include "support/experiments.hpp"

namespace naiad {
namespace {

using namespace facts;
using enum ItemKind;

Experiment digging(const std::string& commands) { return Experiment(commands, "pick-axe"); }

TEST(Digging, APickOpensWallsAndBreaksBoulders) {
    EXPECT_TRUE(
        digging("apply a east").feature(east, "wall").always(terrain_is(east, Terrain::doorway) && in_use('a')));
    EXPECT_TRUE(
        digging("apply a east").feature(east, "stone").always(terrain_is(east, Terrain::corridor) && turn() > 6));
    EXPECT_TRUE(digging("apply a east").feature(east, "stone").with("hero.race = 'dwarf'").always(turn() < 6));
    EXPECT_TRUE(digging("apply a east").items(east, "boulder").always(!on_level(boulder) && lying(east, rock)));
}

TEST(Digging, DownMakesAPitAndThenAHole) {
    EXPECT_TRUE(digging("apply a down").always(trap_is(here, TrapKind::pit) && stuck() && depth() == 1));
    EXPECT_TRUE(digging("apply a down; apply a down").always(depth() == 2, 3));
    EXPECT_TRUE(Experiment("zap a down", "wand of digging").always(depth() == 2));
    EXPECT_TRUE(Experiment("zap a down", "wand of digging").with("depth = 26").always(depth() == 26));
}

}  // namespace
}  // namespace naiad
