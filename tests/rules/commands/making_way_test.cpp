#include <gtest/gtest.h>

#include "support/experiments.hpp"
#include "support/monsters.hpp"

namespace naiad {
namespace {

using namespace facts;

TEST(MakingWay, IsNotForThoseWhoCannotOrWillNot) {
    const Experiment step = in_5_0("move east");
    for (const char* monster :
         {"peaceful Oracle", "peaceful aligned cleric", "peaceful asleep gnome", "peaceful brown mold"})
        EXPECT_TRUE(step.has("stealth").monster(east, monster).always(stands_at(here) && says("will not make way")))
            << monster;
    EXPECT_TRUE(step.trap(here, "squeaky board").monster(east, "peaceful gnome").always(stands_at(here)));
    EXPECT_TRUE(step.has("hallucination")
                    .monster(east, "peaceful gnome")
                    .always(stands_at(here) && !monster_is(Species::gnome, Attitude::peaceful)));
}

}  // namespace
}  // namespace naiad
