#include <gtest/gtest.h>

#include "support/experiments.hpp"
#include "support/item_scenes.hpp"

namespace naiad {
namespace {

using namespace facts;

TEST(GearInHand, ACockatriceIsJudgedAtEveryChange) {
    EXPECT_TRUE(Experiment("read c", "worn leather gloves; wielded cockatrice corpse; scroll of destroy armor")
                    .always(dead(), 1));
    EXPECT_TRUE(as("xorn", "wield b; zap a self; answer ape", "wand of polymorph; cockatrice corpse")
                    .has("polymorph control")
                    .always(dead(), 3));
    EXPECT_TRUE(Experiment("wait 30", "worn leather gloves; wielded cockatrice corpse")
                    .with("hero.nutrition = 1")
                    .always(died_of("cockatrice"), 2));
}

TEST(GearInHand, ASecondWeaponThatIsCursedDrops) {
    EXPECT_TRUE(Experiment("wield a; swap; wield b; twoweapon; dip a c", "short sword; katana; unholy water")
                    .with("hero.role = 'samurai'")
                    .always(lying(here, ItemKind::short_sword) == 1, 1));
}

TEST(GearInHand, AFumblerDropsWhatIsHandedOver) {
    EXPECT_TRUE(Experiment("wish dagger", "worn gauntlets of fumbling").always(lying(here, ItemKind::dagger) > 0, 1));
}

TEST(GearInHand, GreaseIsNotLostInSilence) {
    EXPECT_TRUE(Experiment("dip a", "greased long sword")
                    .with("here = 'fountain'")
                    .given(!marked('a', ItemFlag::greased))
                    .always(says("wears off")));
}

TEST(Stomach, GrowsOnAWraithThatIsDroppedButNotThrown) {
    const Fact level = of_monster(Species::purple_worm, &Body::level);
    const int before = level(inside("purple worm", "").run());
    EXPECT_TRUE(inside("purple worm", "drop a", "wraith corpse").always(level == before + 1, 1));
    EXPECT_TRUE(inside("purple worm", "throw a east", "wraith corpse").always(level == before, 1));
}

}  // namespace
}  // namespace naiad
