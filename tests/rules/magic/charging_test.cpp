#include <gtest/gtest.h>

#include "support/actions.hpp"
#include "support/experiments.hpp"
#include "support/item_scenes.hpp"

namespace naiad {
namespace {

using namespace facts;

TEST(Charging, FillsWands) {
    EXPECT_EQ(reading("blessed scroll of charging; wand of cold (0:0)", "answer b").values(charges('b')),
              range_of(4, 8));
    EXPECT_EQ(reading("blessed scroll of charging; wand of light (0:0)", "answer b").values(charges('b')),
              range_of(11, 15));
    EXPECT_TRUE(reading("cursed scroll of charging; wand of cold", "answer b").always(!charges('b')));
    EXPECT_TRUE(reading("scroll of charging; wand of cold (5:0)", "answer b").has_odds(125.0 / 343, !amount('b')));
}

TEST(Charging, FillsAWandOfWishingOnce) {
    EXPECT_TRUE(reading("blessed scroll of charging; wand of wishing (0:0)", "answer b").always(charges('b') == 3));
    EXPECT_TRUE(
        reading("blessed scroll of charging; wand of wishing (1:0)", "answer b").always(!amount('b') && wounds()));
}

TEST(Charging, WorksOnRingsToolsAndTheConfusedReader) {
    EXPECT_EQ(reading("blessed scroll of charging; ring of protection", "answer b").values(enchantment('b')),
              range_of(1, 3));
    EXPECT_TRUE(reading("scroll of charging; +7 ring of protection", "answer b").always(!amount('b')));
    EXPECT_TRUE(reading("blessed scroll of charging; magic marker (0:0)", "answer b").always(charges('b') == 50));
    EXPECT_TRUE(reading("blessed scroll of charging; magic marker (1:0)", "answer b").always(!charges('b')));
    EXPECT_TRUE(reading("scroll of charging").has("confusion").averages(60, power()));
}

TEST(Charging, IsGivenUpOnlyOnAYes) {
    Session session = Experiment("", "blessed scroll of charging; wand of wishing (0:0)").session();
    session.submit({.verb = Verb::read, .item = 'a'});
    session.answer({.cancelled = true});
    ASSERT_TRUE(asks_about(session, Topic::confirm));
    session.answer({.key = 'n'});
    session.answer({.key = 'b'});
    EXPECT_EQ(carried(session.game(), 'b')->charges, 3);
}

TEST(Charging, FillsAnEmptyMarkerToFifty) {
    EXPECT_TRUE(Experiment("read b; answer a", "magic marker (0:0); scroll of charging").always(charges('a') == 50));
}

TEST(Charging, BlowsUpAWandByItsKind) {
    const auto burst = [](std::string_view kind) {
        return sturdy("read b; answer a", fmt::format("wand of {} (7:0); scroll of charging", kind));
    };
    constexpr double dice = 37.0 / 8;
    EXPECT_TRUE(burst("death").averages(dice * 5.5, wounds()));
    EXPECT_TRUE(burst("fire").averages(dice * 4.5, wounds()));
    EXPECT_TRUE(burst("nothing").averages(dice * 2.5, wounds()));
}

}  // namespace
}  // namespace naiad
