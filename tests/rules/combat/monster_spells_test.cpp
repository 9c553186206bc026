#include <gtest/gtest.h>

#include "support/experiments.hpp"
#include "support/fights.hpp"

namespace naiad {
namespace {

using namespace facts;

TEST(MonsterAttack, MagicResistanceStopsDestroyArmor) {
    EXPECT_TRUE(beside("master lich", "worn leather armor", "wait 12").sometimes(amount('a') == 0 && !dead()));
    EXPECT_TRUE(
        beside("master lich", "worn leather armor", "wait 6").has("magic-resistance").always(!says("crumbles")));
}

TEST(MonsterAttack, ACasterSummonsNoGreaterCaster) {
    const Experiment beside = Experiment("wait 8")
                                  .with("hero.hp = 9000; hero.level = 20")
                                  .has("magic resistance")
                                  .monster(east, "master lich");
    EXPECT_TRUE(beside.given(says("appears!")).always(!number_of(Species::arch_lich), 40));
}

}  // namespace
}  // namespace naiad
