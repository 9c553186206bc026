#include <gtest/gtest.h>

#include "support/experiments.hpp"
#include "support/item_scenes.hpp"
#include "world/make/item_maker.hpp"

namespace naiad {
namespace {

using namespace facts;

TEST(ItemMaker, InGehennomMakesNoBooksAndFewPotions) {
    SceneRun run = Experiment("").prepared(in_branch(Branch::gehennom)).run();
    Play play(run.game);
    EnumArray<ItemClass, int> made;
    for (int count = 0; count < 1000; ++count) ++made[make_random_item(play).item_class()];
    EXPECT_EQ(made[ItemClass::spellbook], 0);
    EXPECT_NEAR(made[ItemClass::weapon], 200, 50);
    EXPECT_LT(made[ItemClass::potion], 25);
}

TEST(ItemMaker, FillsAnIceBoxWithCorpsesThatKeep) {
    SceneRun run = Experiment("").run();
    Play play(run.game);
    for (int count = 0; count < 3; ++count) make_item(play, ItemKind::ice_box);
    EXPECT_GT(over_items([](const Item& item) { return item.kind == ItemKind::corpse; })(run), 0);
    EXPECT_EQ(over_items([](const Item& item) { return item.kind == ItemKind::corpse ? item.age(5000) : 0; })(run), 0);
}

}  // namespace
}  // namespace naiad
