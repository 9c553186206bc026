// Teleporting, digging and falling.
#include "support/experiments.hpp"

namespace naiad {
namespace {

using namespace facts;
using enum ItemKind;

Experiment teleporting(const std::string& blessing, const std::string& answer = "") {
    return Experiment("read a; " + answer, blessing + " scroll of teleportation").with("depth = 5");
}

Experiment digging(const std::string& commands) { return Experiment(commands, "pick-axe"); }

TEST(Teleport, GoesAnywhereOrWhereTheHeroChooses) {
    EXPECT_TRUE(teleporting("uncursed").always(!stands_at(here) && depth() == 5));
    EXPECT_TRUE(teleporting("uncursed", "answer 4 2").has("teleport control").always(stands_at({4, 2})));
    EXPECT_TRUE(
        teleporting("uncursed", "answer 20 0").has("teleport control").always(!stands_at({20, 0}) && !stands_at(here)));
    EXPECT_TRUE(teleporting("uncursed", "answer 4 2").has("teleport control; stunned").always(!asked(Topic::teleport)));
}

TEST(Teleport, ToAnotherLevelGoesAtMostThreeDown) {
    EXPECT_EQ(teleporting("cursed").values(depth(), 150), range_of(1, 8));
    EXPECT_TRUE(teleporting("cursed", "answer deep; answer 12").has("teleport control").always(depth() == 12));
    EXPECT_TRUE(teleporting("cursed", "answer 999").has("teleport control").always(depth() == plain_dungeon_depth));
}

TEST(Teleport, AtWillTakesALevelAndPower) {
    const Experiment trying = Experiment("teleport").has("teleportitis");
    EXPECT_TRUE(trying.with("hero.level = 11").always(stands_at(here)));
    EXPECT_TRUE(trying.with("hero.level = 12").always(!stands_at(here) && power() == 20 && nutrition() == 800));
}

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

TEST(Digging, AWandTunnelsOrBringsDownARock) {
    EXPECT_TRUE(Experiment("zap a east", "wand of digging")
                    .with("room = [1, 1]")
                    .always(terrain_is(east, Terrain::doorway) && terrain_is({3, 0}, Terrain::corridor)));
    EXPECT_EQ(Experiment("zap a up", "wand of digging").values(wounds()), range_of(1, 6));
    EXPECT_EQ(Experiment("zap a up", "wand of digging; worn helmet").values(wounds()), range_of(1, 2));
}

}  // namespace
}  // namespace naiad
