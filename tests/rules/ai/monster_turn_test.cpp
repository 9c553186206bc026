#include <gtest/gtest.h>

#include "support/experiments.hpp"

namespace naiad {
namespace {

using namespace facts;
using enum Species;

TEST(MonsterAttack, ANewcomerIsFooledByDisplacement) {
    EXPECT_TRUE(Experiment("wait 2", "worn cloak of displacement").monster(east, "wolf").sometimes(says("thin air")));
}

TEST(Monsters, FightEachOtherUnderConflict) {
    const Experiment pair = Experiment("wait 3").monster({5, 0}, "owlbear").monster({6, 0}, "mumak");
    EXPECT_TRUE(pair.always(wounds_of(mumak) == 0));
    EXPECT_TRUE(pair.has("conflict").sometimes(wounds_of(mumak) > 0));
}

TEST(Monsters, PickTheLongestPresentNeighbourUnderConflict) {
    const Experiment wolf_in_conflict = Experiment("wait 2").has("conflict").monster({5, 0}, "wolf");
    for (const int side : {-1, 1}) {
        const Experiment between =
            wolf_in_conflict.monster({5, side}, "asleep mumak").monster({5, -side}, "asleep titanothere");
        EXPECT_TRUE(between.sometimes(says("wolf bites the mumak")));
        EXPECT_TRUE(between.always(!says("wolf bites the titanothere")));
    }
}

TEST(Monsters, SleepOnBesideAStealthyHero) {
    const Experiment sleeper = Experiment("wait 4").monster({4, 0}, "asleep wolf");
    EXPECT_TRUE(sleeper.always(!monster_is(wolf, Mood::asleep)));
    EXPECT_TRUE(sleeper.has("stealth").always(monster_is(wolf, Mood::asleep)));
}

}  // namespace
}  // namespace naiad
