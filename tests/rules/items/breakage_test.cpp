#include <gtest/gtest.h>

#include "support/experiments.hpp"

namespace naiad {
namespace {

using namespace facts;
using enum ItemKind;

Experiment splashing(const std::string& potion, const std::string& monster) {
    return Experiment("throw a east", potion)
        .with("hero.dex = 25")
        .monster({3, 0}, "asleep " + monster)
        .given(says("crashes on"));
}

TEST(ThrownPotion, WorksOnTheMonsterThatItHits) {
    EXPECT_TRUE(splashing("potion of paralysis", "ogre").always(monster_has(Species::ogre, Property::helpless)));
    EXPECT_TRUE(splashing("potion of confusion", "ogre").always(monster_has(Species::ogre, Property::confusion)));
    EXPECT_TRUE(splashing("potion of blindness", "ogre").always(monster_has(Species::ogre, Property::blindness)));
    EXPECT_TRUE(splashing("potion of speed", "ogre").always(monster_has(Species::ogre, Property::speed)));
    EXPECT_TRUE(splashing("potion of invisibility", "ogre").always(monster_has(Species::ogre, Property::invisibility)));
    EXPECT_TRUE(
        splashing("potion of healing", "ogre").always(!wounds_of(Species::ogre) && !on_level(potion_of_healing)));
}

TEST(ThrownPotion, HolyWaterHurtsOnlyTheUnholy) {
    EXPECT_TRUE(splashing("holy water", "giant mummy").averages(7.8, wounds_of(Species::giant_mummy)));
    EXPECT_TRUE(splashing("holy water", "ogre").always(wounds_of(Species::ogre) < 2));
    EXPECT_TRUE(splashing("potion of water", "gremlin").always(number_of(Species::gremlin) == 2));
}

}  // namespace
}  // namespace naiad
