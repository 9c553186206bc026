#include <gtest/gtest.h>

#include "support/experiments.hpp"
#include "support/monsters.hpp"
#include "world/make/item_maker.hpp"

namespace naiad {
namespace {

using namespace facts;

TEST(Monsters, PickUpWhatTheyLike) {
    EXPECT_TRUE(Experiment("wait 10")
                    .with("hero.hp = 900")
                    .monster({6, 3}, "dwarf")
                    .items({5, 2}, "ruby")
                    .sometimes(!lying({5, 2}, ItemKind::ruby)));
}

TEST(Foraging, ANymphIsSatedByAStackTooHeavyToCount) {
    const auto laden_with = [](int count) {
        return sturdy("wait 2").monster({6, 2}, "wood nymph").items({5, 2}, "dagger").prepared([count](Play& play) {
            Item& spears = make_plain_item(play, ItemKind::spear);
            spears.count = count;
            play.level.append_to_pack(spears, *play.level.body_at(play.hero().at + Point{6, 2}));
        });
    };
    EXPECT_TRUE(laden_with(1).always(!lying({5, 2}, ItemKind::dagger), 4));
    EXPECT_TRUE(laden_with(100'000'000).always(lying({5, 2}, ItemKind::dagger), 4));
}

TEST(Foraging, ThePeacefulLeaveThingsAlone) {
    EXPECT_TRUE(sturdy("wait 30")
                    .monster({3, 1}, "peaceful gnome")
                    .items({4, 1}, "dagger")
                    .always(lying({4, 1}, ItemKind::dagger), 4));
}

TEST(Foraging, AThinkingMonsterTakesWhatItCanUse) {
    EXPECT_TRUE(sturdy("wait 4")
                    .monster({6, 2}, "troll")
                    .items({5, 2}, "potion of healing")
                    .always(monster_holds(Species::troll, ItemKind::potion_of_healing), 4));
    EXPECT_TRUE(sturdy("wait 4")
                    .monster({6, 2}, "troll")
                    .items({5, 2}, "potion of water")
                    .always(!monster_holds(Species::troll, ItemKind::potion_of_water), 4));
}

TEST(Foraging, ItWearsAnAmuletAndTakesTimeOverArmor) {
    EXPECT_TRUE(sturdy("wait 4")
                    .monster({6, 2}, "troll")
                    .items({5, 2}, "amulet of reflection")
                    .always(monster_has(Species::troll, Property::reflection), 4));
    EXPECT_TRUE(sturdy("wait 4")
                    .monster({6, 2}, "soldier")
                    .items({5, 2}, "plate mail")
                    .given(says("puts on"))
                    .always(monster_has(Species::soldier, Property::helpless), 3));
}

TEST(Foraging, ACubeClearsAPile) {
    const Experiment pile = sturdy("wait 10")
                                .monster({6, 2}, "gelatinous cube")
                                .items({5, 2}, "cockatrice corpse; dagger; statue of a newt");
    EXPECT_TRUE(pile.given(says("floor clean"))
                    .always(monster_holds(Species::gelatinous_cube, ItemKind::dagger) &&
                                lying({5, 2}, ItemKind::statue) && !lying({5, 2}, ItemKind::corpse),
                            4));
}

TEST(Foraging, ARustMonsterSpitsOutWhatIsProof) {
    EXPECT_TRUE(beyond("floor", "rust monster")
                    .items({5, 0}, "rustproof dagger")
                    .given(says("spits"))
                    .always(on_level(ItemKind::dagger) == 1 || says("eats"), 4));
}

TEST(Foraging, SoldiersLookOnlyBesideThemAndSilverIsRefused) {
    EXPECT_TRUE(sturdy("wait 3")
                    .monster({6, 3}, "soldier")
                    .items({7, -1}, "long sword")
                    .always(lying({7, -1}, ItemKind::long_sword), 4));
    EXPECT_TRUE(sturdy("wait 4")
                    .monster({6, 2}, "horned devil")
                    .items({5, 2}, "silver saber")
                    .always(lying({5, 2}, ItemKind::silver_saber), 4));
}

TEST(Foraging, GearGivesAMonsterNoLevitation) {
    EXPECT_TRUE(sturdy("")
                    .monster({5, 0}, "soldier", "levitation boots")
                    .prepared(dressing({5, 0}))
                    .always(monster_holds(Species::soldier, ItemKind::levitation_boots, Slot::boots) &&
                                !monster_has(Species::soldier, Property::levitation),
                            1));
}

}  // namespace
}  // namespace naiad
