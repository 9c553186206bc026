// Supply chests.
#include <gmock/gmock.h>

#include "support/dungeons.hpp"
#include "support/item_scenes.hpp"
#include "world/make/supplies.hpp"

namespace naiad::supply_chests {
namespace {

using namespace facts;

Experiment supplied(int depth = 3) {
    return Experiment("look")
        .with(fmt::format("rules.supply_chest = '1/1'; depth = {}", depth))
        .prepared([](Play& play) { leave_supplies(play, Stream{play.game.seed}); });
}

Fact boxes(const ItemTest& test) {
    return over_items(
        [test](const Item& item) { return item.place == Place::floor && is_box(item.kind) && test(item); });
}

Fact inside_box(const ItemTest& test) {
    return over_items([test](const Item& item) { return item.place == Place::container && test(item); });
}

TEST(SupplyChest, IsMostlyALockedChestAndNeverTrapped) {
    EXPECT_TRUE(supplied().has_odds(2.0 / 3, on_level(ItemKind::chest)));
    EXPECT_TRUE(supplied().has_odds(5.0 / 6, boxes([](const Item& box) { return box.is(ItemFlag::locked); })));
    EXPECT_TRUE(
        supplied().always(boxes([](const Item& box) { return !box.is(ItemFlag::trapped) && box.contents; }) == 1, 100));
}

TEST(SupplyChest, HoldsHealingMoreOftenThanNotAndSomethingThatIsNotCursed) {
    // Half of the first draws, and about a third of the others are followed by more.
    EXPECT_TRUE(supplied().has_odds(0.6, on_level(ItemKind::potion_of_healing)));
    EXPECT_TRUE(supplied().always(inside_box([](const Item& item) { return !item.cursed(); }), 100));
}

TEST(SupplyChest, HasABonusOfWhichABookIsAnEasyOne) {
    using enum ItemClass;
    EXPECT_TRUE(supplied().has_odds(2.0 / 3 * 0.5, inside_box([](const Item& item) {
                                        return is_any_of(item.item_class(), food, weapon, armor, gem, ring);
                                    })));
    const auto is_book = [](const Item& item) {
        return item.item_class() == spellbook && item.kind != ItemKind::book_of_healing;
    };
    const Fact hard_book = inside_box([=](const Item& item) { return is_book(item) && item.type().spell_level > 3; });
    EXPECT_TRUE(supplied().has_odds(0.18, inside_box(is_book)));
    EXPECT_TRUE(supplied(1).given(inside_box(is_book)).has_odds(0.01, hard_book, 100));
}

TEST(SupplyChest, IsOnlyAboveTheOracleAndAMealAtTheMines) {
    const auto with_atlas = [](int depth) {
        return Experiment("look").with(fmt::format("rules = '5.0'; depth = {}", depth)).prepared([](Play& play) {
            play.game.atlas.change().depths[Site::oracle] = 8;
            play.game.atlas.change().branches[Branch::mines] = {4, 11, {.depth = 3}};
            leave_supplies(play, Stream{play.game.seed});
        });
    };
    const Fact any_box = on_level(ItemKind::chest) || on_level(ItemKind::large_box);
    EXPECT_TRUE(with_atlas(7).has_odds(2.0 / 3, any_box));
    EXPECT_TRUE(with_atlas(8).always(!any_box));
    EXPECT_TRUE(with_atlas(3).always(!any_box && (on_level(ItemKind::food_ration) || on_level(ItemKind::cram_ration) ||
                                                  on_level(ItemKind::lembas_wafer))));
    EXPECT_TRUE(with_atlas(3).has_odds(0.6, on_level(ItemKind::food_ration) > 0));
}

}  // namespace
}  // namespace naiad::supply_chests
