#include <gtest/gtest.h>

#include "support/experiments.hpp"

namespace naiad {
namespace {

using namespace facts;

Experiment teleporting(const std::string& blessing, const std::string& answer = "") {
    return Experiment("read a; " + answer, blessing + " scroll of teleportation").with("depth = 5");
}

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

}  // namespace
}  // namespace naiad
