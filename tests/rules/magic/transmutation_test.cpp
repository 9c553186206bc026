#include <gtest/gtest.h>

#include "support/actions.hpp"
#include "support/experiments.hpp"
#include "support/item_scenes.hpp"

namespace naiad {
namespace {

using namespace facts;
using enum ItemKind;

TEST(KnownFault, AWornAmuletThatTurnsIntoOneOfChangeDoesNothing) {
    EXPECT_TRUE(Experiment("dip a b; wait", "worn amulet of ESP; potion of polymorph")
                    .given(carries('a', amulet_of_change))
                    .always(!in_use('a') && !is(Property::telepathy) && !says("feminine") && sound()));
}

TEST(PolymorphedPiles, KeepTheirClassAndBlessing) {
    const Experiment wands = zapping("wand of polymorph").items(east, "blessed wand of light (0:7)");
    EXPECT_TRUE(wands.has_odds(1.0 / 3, says("shuddering")));
    EXPECT_TRUE(wands.given(!says("shuddering"))
                    .always(
                        [](const SceneRun& run) {
                            const Item wand = pile_at(run, east).at(0);
                            return wand.item_class() == ItemClass::wand && wand.blessed() && wand.charges == 7 &&
                                   !is_any_of(wand.kind, wand_of_wishing, wand_of_polymorph);
                        },
                        200));
    EXPECT_TRUE(wands.sometimes(lying(east, wand_of_digging)));
}

TEST(PolymorphedPiles, CanRiseAsAGolem) {
    EXPECT_TRUE(zapping("wand of polymorph")
                    .items(east, "40 rocks; 9 flint stones; luckstone")
                    .sometimes(number_of(Species::stone_golem)));
}

TEST(PolymorphedItems, ToolsAndRingsRollNewNumbers) {
    EXPECT_TRUE(
        Experiment("dip a b", "magic marker (0:0); potion of polymorph")
            .given(item_is(
                'a', [](const Item& tool) { return tool.kind != ItemKind::magic_marker && tool.type().has_charges(); }))
            .always(charges('a') > 0));
    EXPECT_TRUE(Experiment("dip a b", "+7 ring of protection; potion of polymorph")
                    .given(!carries('a', ItemKind::ring_of_protection))
                    .always(enchantment('a') < 7));
    EXPECT_TRUE(Experiment("dip a b", "+7 dagger; potion of polymorph").always(enchantment('a') == 7));
}

TEST(PolymorphedItems, RocksStayRocksAndBooksFade) {
    EXPECT_TRUE(Experiment("dip a b", "20 rocks; potion of polymorph").has_odds(0.973, carries('a', ItemKind::rock)));
    EXPECT_TRUE(Experiment("dip a b", "spellbook of light; potion of polymorph")
                    .prepared([](Play& play) { play.pack().find(ItemKind::book_of_light)->readings = 3; })
                    .has_odds(0.95, carries('a', ItemKind::book_of_blank_paper)));
}

TEST(PolymorphedItems, KeepPoisonAndMakeBootsOfACrocodile) {
    EXPECT_TRUE(Experiment("dip a b", "crocodile corpse; potion of polymorph")
                    .with("hero.str = 25")
                    .has_odds(0.95, carries('a', ItemKind::low_boots) && marked('a', ItemFlag::proof) &&
                                        enchantment('a') == 0));
    EXPECT_TRUE(Experiment("dip a b", "poisoned dart; potion of polymorph")
                    .given(carries('a', ItemKind::arrow))
                    .always(marked('a', ItemFlag::poisoned), 2));
    EXPECT_TRUE(zapping("wand of polymorph")
                    .items(east, "statue of a newt")
                    .sometimes(lying(east, ItemKind::boulder) > 0 && sound()));
}

TEST(StoneToFlesh, MakesFleshGolemsAndMeatballs) {
    const auto statue_of = [](const std::string& what) {
        return caster_of("stone to flesh", "cast stone to flesh east").items({2, 0}, "statue of " + what);
    };
    EXPECT_TRUE(statue_of("an iron golem").has_odds(0.98, number_of(Species::flesh_golem) == 1, 40));
    EXPECT_TRUE(statue_of("a lichen").has_odds(0.98, on_level(ItemKind::meatball) == 1, 40));
}

}  // namespace
}  // namespace naiad
