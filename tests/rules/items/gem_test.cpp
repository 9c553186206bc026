#include "support/experiments.hpp"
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

TEST(Gems, OnlyHardOnesCutTheFloor) {
    EXPECT_TRUE(Experiment("engrave a x", "diamond").always(says("engrave in the floor"), 2));
    EXPECT_TRUE(Experiment("engrave a x", "worthless piece of white glass").always(says("in the dust"), 2));
}

}  // namespace
}  // namespace naiad
