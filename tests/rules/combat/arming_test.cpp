#include "support/monsters.hpp"

namespace naiad {
namespace {

using namespace facts;

TEST(Arming, TheBestWeaponIsDrawnOnTheWay) {
    EXPECT_TRUE(sturdy("wait 2")
                    .monster({2, 1}, "soldier", "dagger; long sword; mace")
                    .given(says("wields"))
                    .always(monster_holds(Species::soldier, ItemKind::long_sword, Slot::weapon) && wounds() == 0, 4));
    EXPECT_TRUE(sturdy("wait 5")
                    .monster(east, "kobold", "two-handed sword; dagger")
                    .given(says("wields"))
                    .always(monster_holds(Species::kobold, ItemKind::dagger, Slot::weapon), 4));
}

TEST(Arming, ACursedWeaponIsSeenToWeld) {
    EXPECT_TRUE(sturdy("wait 3").monster(east, "soldier", "cursed mace").always(says("never come out"), 3));
}

TEST(Arming, APolearmNeedsStrength) {
    EXPECT_TRUE(sturdy("wait 6")
                    .with("map = ['-----', '|@}.|', '-----']")
                    .monster({2, 0}, "troll", "glaive")
                    .always(says("wields") && says("thrusts"), 3));
    EXPECT_TRUE(sturdy("wait 6")
                    .with("map = ['-----', '|@}.|', '-----']")
                    .monster({2, 0}, "kobold", "glaive")
                    .always(!says("thrusts"), 3));
}

}  // namespace
}  // namespace naiad
