#include <gtest/gtest.h>

#include "support/experiments.hpp"
#include "support/item_scenes.hpp"
#include "world/query/measures.hpp"

namespace naiad {
namespace {

using namespace facts;
using enum ItemKind;

TEST(Stones, TouchstoneLoadstoneAndLuckstone) {
    EXPECT_TRUE(Experiment("rub a b", "blessed touchstone; ruby").always(knows(ruby)));
    EXPECT_TRUE(Experiment("rub a b", "touchstone; ruby").always(!knows(ruby) && says("red streaks")));
    EXPECT_TRUE(Experiment("drop a; throw a east", "cursed loadstone").always(amount('a')));
    EXPECT_EQ(luck(Experiment("", "luckstone").run().game), 3);
    EXPECT_EQ(luck(Experiment("", "cursed luckstone").run().game), -3);
}

TEST(Stones, AnUncursedTouchstoneServesArcheologistsAndGnomes) {
    const Experiment rubbing("rub a b", "touchstone; ruby");
    EXPECT_TRUE(rubbing.with("hero.role = 'archeologist'").always(knows(ruby) && knows(touchstone), 2));
    EXPECT_TRUE(rubbing.with("hero.race = 'gnome'").always(knows(ruby), 2));
    EXPECT_TRUE(rubbing.with("hero.race = 'gnome'").has("blindness").always(!knows(ruby), 2));
}

TEST(Stones, ACursedTouchstoneShattersOneGemInFive) {
    EXPECT_TRUE(Experiment("rub a b", "cursed touchstone; ruby").has_odds(0.2, !amount('b')));
}

TEST(Gems, GlassLeavesNoStreakAndBuysNoLuck) {
    const std::string glass = "worthless piece of red glass";
    EXPECT_TRUE(Experiment("rub a b", "touchstone; " + glass).always(says("scratch marks"), 2));
    EXPECT_TRUE(Experiment("throw a east", glass).monster({2, 0}, "asleep gray unicorn").always(!natural_luck()));
}

TEST(Lamps, RubbingFreesTheDjinniOnce) {
    const Experiment rubbing("rub a; answer apple", "blessed magic lamp");
    EXPECT_TRUE(rubbing.has_odds(1.0 / 3, carries('a', oil_lamp)));
    EXPECT_TRUE(rubbing.given(carries('a', oil_lamp)).has_odds(0.8, in_pack(apple), 100));
    EXPECT_TRUE(Experiment("rub a", "cursed magic lamp")
                    .given(carries('a', oil_lamp))
                    .has_odds(0.8, noted("djinni.hostile"), 100));
}

TEST(Stones, ShowMetalsWoodAndWaxByTheirStreaks) {
    EXPECT_TRUE(Experiment("rub a; answer b", "touchstone; silver dagger").always(says("silvery streaks"), 1));
    EXPECT_TRUE(Experiment("rub a; answer b", "touchstone; wax candle").always(says("waxy streaks"), 1));
}

}  // namespace
}  // namespace naiad
