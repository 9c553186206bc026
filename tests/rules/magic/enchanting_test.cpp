#include <gtest/gtest.h>

#include "support/actions.hpp"
#include "support/experiments.hpp"
#include "support/item_scenes.hpp"

namespace naiad {
namespace {

using namespace facts;
using enum ItemKind;

TEST(EnchantArmor, ChangesEnchantmentAndBlessing) {
    EXPECT_TRUE(reading("scroll of enchant armor; worn cursed helmet")
                    .always(enchantment('b') == 1 && !cursed('b') && !amount('a')));
    EXPECT_TRUE(reading("cursed scroll of enchant armor; worn helmet").always(enchantment('b') == -1 && cursed('b')));
    EXPECT_EQ(reading("blessed scroll of enchant armor; worn helmet").values(enchantment('b')), range_of(1, 3));
    EXPECT_TRUE(reading("scroll of enchant armor; worn red dragon scales").always(carries('b', red_dragon_scale_mail)));
    EXPECT_TRUE(reading("scroll of enchant armor; worn rusty helmet")
                    .has("confusion")
                    .always(marked('b', ItemFlag::proof) && !erosion('b') && !enchantment('b')));
}

TEST(EnchantArmor, IsRiskyAboveThreeOrFiveIfElven) {
    EXPECT_TRUE(reading("scroll of enchant armor; worn +3 helmet").always(enchantment('b') == 4));
    EXPECT_TRUE(reading("scroll of enchant armor; worn +4 helmet").has_odds(0.75, !amount('b')));
    EXPECT_TRUE(reading("scroll of enchant armor; worn +5 elven cloak").always(enchantment('b') == 6));
}

TEST(EnchantWeapon, ChangesEnchantmentAndIsRiskyAboveFive) {
    EXPECT_TRUE(reading("scroll of enchant weapon; wielded +5 mace").always(enchantment('b') == 6));
    EXPECT_TRUE(reading("scroll of enchant weapon; wielded +6 mace").has_odds(2.0 / 3, !amount('b')));
    EXPECT_TRUE(reading("cursed scroll of enchant weapon; wielded mace").always(enchantment('b') == -1));
    EXPECT_EQ(reading("blessed scroll of enchant weapon; wielded mace").values(enchantment('b')), range_of(1, 3));
    EXPECT_TRUE(reading("scroll of enchant weapon; wielded worm tooth").always(carries('b', crysknife)));
    EXPECT_TRUE(
        reading("scroll of enchant weapon; wielded mace").has("confusion").always(marked('b', ItemFlag::proof)));
}

TEST(DestroyArmor, TakesTheOutermostLayer) {
    EXPECT_TRUE(
        reading("scroll of destroy armor; worn ring mail; worn elven cloak").always(amount('b') && !amount('c')));
    EXPECT_TRUE(reading("cursed scroll of destroy armor; worn cursed helmet")
                    .always(enchantment('b') == -1 && is(Property::stunned)));
    EXPECT_TRUE(
        reading("cursed scroll of destroy armor; worn helmet").has("confusion").always(marked('b', ItemFlag::proof)));
}

TEST(EnchantWeapon, SparesArtifactsAndFreesWhatIsNoWeapon) {
    EXPECT_TRUE(reading("cursed scroll of enchant weapon; wielded +3 Frost Brand").always(enchantment('b') == 3, 1));
    EXPECT_TRUE(reading("cursed scroll of enchant weapon; wielded +3 Sting").always(enchantment('b') == 2, 1));
    EXPECT_TRUE(reading("scroll of enchant weapon; wielded cursed tin opener").always(!cursed('b'), 1));
}

TEST(EnchantArmor, WarnsOfTheLimitSurelyOnlyIfItIsElven) {
    EXPECT_TRUE(reading("scroll of enchant armor; worn +5 elven cloak").always(says("trembles")));
    EXPECT_TRUE(reading("scroll of enchant armor; worn +3 ring mail").has_odds(1.0 / 7, says("trembles")));
}

}  // namespace
}  // namespace naiad
