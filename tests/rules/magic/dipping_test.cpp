#include <gtest/gtest.h>

#include "support/experiments.hpp"
#include "support/item_scenes.hpp"

namespace naiad {
namespace {

using namespace facts;
using enum ItemKind;

Experiment dipping(std::string_view carrying) { return Experiment("dip a b", carrying); }

TEST(Dipping, WaterMovesTheBlessingOneStep) {
    EXPECT_TRUE(dipping("3 daggers; holy water").always(blessed('a') && amount('a') == 3 && !amount('b')));
    EXPECT_TRUE(dipping("cursed dagger; holy water").always(!blessed('a') && !cursed('a')));
    EXPECT_TRUE(dipping("potion of water; unholy water").always(cursed('a')));
    EXPECT_TRUE(dipping("blessed dagger; holy water").always(amount('b') == 1));
}

TEST(Dipping, PlainWaterDilutesBlanksAndRusts) {
    EXPECT_TRUE(dipping("potion of speed; potion of water").always(marked('a', ItemFlag::diluted)));
    EXPECT_TRUE(dipping("blessed diluted potion of speed; potion of water")
                    .always(carries('a', potion_of_water) && !blessed('a')));
    EXPECT_TRUE(dipping("scroll of light; potion of water").always(carries('a', scroll_of_blank_paper)));
    EXPECT_TRUE(dipping("long sword; potion of water").always(erosion('a') == 1));
    EXPECT_TRUE(dipping("rustproof long sword; potion of water").always(!erosion('a')));
}

TEST(Dipping, CoatsOilsAndPurifies) {
    EXPECT_TRUE(dipping("5 darts; potion of sickness").always(marked('a', ItemFlag::poisoned)));
    EXPECT_TRUE(dipping("5 poisoned darts; potion of healing").always(!marked('a', ItemFlag::poisoned)));
    EXPECT_TRUE(dipping("very rusty long sword; potion of oil").always(erosion('a') == 1));
    EXPECT_TRUE(
        dipping("unicorn horn; 2 potions of blindness").always(in_pack(potion_of_water) == 1 && amount('b') == 1));
    EXPECT_TRUE(dipping("unicorn horn; potion of sickness").always(in_pack(potion_of_fruit_juice)));
    EXPECT_TRUE(dipping("amethyst; potion of booze").always(in_pack(potion_of_fruit_juice)));
}

TEST(Alchemy, FollowsTheRecipes) {
    const std::pair<std::string, ItemKind> recipes[] = {
        {"2 potions of healing; potion of speed", potion_of_extra_healing},
        {"2 potions of gain energy; potion of extra healing", potion_of_full_healing},
        {"2 potions of full healing; potion of gain level", potion_of_gain_ability},
        {"2 potions of fruit juice; potion of gain level", potion_of_see_invisible},
        {"2 potions of booze; potion of enlightenment", potion_of_confusion}};
    for (const auto& [potions, result] : recipes)
        EXPECT_TRUE(dipping(potions).given(!says("BOOM")).always(in_pack(result) == 2));
}

TEST(Alchemy, CanExplode) {
    EXPECT_TRUE(dipping("potion of healing; potion of speed").has_odds(0.1, says("BOOM")));
    EXPECT_TRUE(dipping("cursed potion of healing; potion of speed").always(says("BOOM") && wounds() && !amount('a')));
    EXPECT_TRUE(dipping("potion of acid; potion of speed").spans(2, 10, wounds()));
}

TEST(Dipping, CannotReachUnderOtherGear) {
    EXPECT_TRUE(Experiment("dip a c", "worn cursed ring mail; worn leather cloak; holy water")
                    .always(cursed('a') && amount('c') == 1, 1));
    EXPECT_TRUE(Experiment("apply c; answer a", "worn ring of warning; worn leather gloves; can of grease")
                    .always(!marked('a', ItemFlag::greased), 1));
}

TEST(Dipping, IntoOilMindsTheFlame) {
    EXPECT_TRUE(Experiment("dip a b", "lit oil lamp; potion of oil").averages(21, wounds()));
    EXPECT_TRUE(
        Experiment("dip a b", "oil lamp; lit potion of oil").always(marked('a', ItemFlag::lit) && amount('b') == 0, 1));
    EXPECT_TRUE(Experiment("dip a b", "sack; lit potion of oil").always(amount('a') == 0, 1));
    EXPECT_TRUE(Experiment("dip a b", "scroll of fire; lit potion of oil").always(amount('a') == 1, 1));
}

TEST(Dipping, GivesAwayAcidAndWater) {
    EXPECT_TRUE(Experiment("dip a b", "lichen corpse; potion of acid")
                    .always(knows(ItemKind::potion_of_acid) && amount('b') == 1, 1));
    EXPECT_TRUE(Experiment("dip a b", "sack; potion of water")
                    .always(knows(ItemKind::potion_of_water) && !asked(Topic::call), 1));
    EXPECT_TRUE(Experiment("dip a b", "towel; potion of water").always(amount('b') == 0, 1));
}

TEST(Dipping, PolymorphIntoAnotherPotionChangesItself) {
    EXPECT_TRUE(Experiment("dip a b", "potion of polymorph; potion of booze")
                    .has_odds(0.95, !carries('a', ItemKind::potion_of_polymorph) && amount('b') == 0));
}

}  // namespace
}  // namespace naiad
