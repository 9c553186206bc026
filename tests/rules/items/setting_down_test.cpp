#include <gtest/gtest.h>

#include "support/experiments.hpp"
#include "support/item_scenes.hpp"

namespace naiad {
namespace {

using namespace facts;

TEST(SettingDown, FromTheAirBreaksThingsAndStillTestsThem) {
    EXPECT_TRUE(Experiment("drop a", "potion of fruit juice")
                    .has("levitation")
                    .has_odds(0.99, on_level(ItemKind::potion_of_fruit_juice) == 0, 60));
    EXPECT_TRUE(Experiment("drop a", "cursed dagger")
                    .has("levitation")
                    .with("here = 'neutral altar'")
                    .always(says("black flash"), 1));
}

TEST(SettingDown, OnStairsMaySendThingsBelow) {
    const Experiment stairs = Experiment("drop a", "dagger").with("here = 'down stairs'").items(here, "mace");
    EXPECT_TRUE(stairs.has_odds(1.0 / 3, on_level(ItemKind::dagger) == 0));
    EXPECT_TRUE(stairs.has_odds(1.0 / 3, on_level(ItemKind::mace) == 0));
    EXPECT_TRUE(Experiment("drop a", "Amulet of Yendor")
                    .with("here = 'down stairs'")
                    .always(on_level(ItemKind::amulet_of_yendor) == 1));
    EXPECT_TRUE(Experiment("move east")
                    .trap(east, "trap door")
                    .items(east, "mace")
                    .has_odds(1.0 / 3, of_game([](const Game& game) {
                                  return !game.other_levels[0]->items.any(
                                      [](const Item& item) { return item.kind == ItemKind::mace; });
                              }),
                              90));
}

TEST(SettingDown, AGlobJoinsOneBesideIt) {
    EXPECT_TRUE(Experiment("drop a", "glob of gray ooze")
                    .items(east, "glob of gray ooze")
                    .always(on_level(ItemKind::glob_of_gray_ooze) == 1 &&
                                over_items([](const Item& item) { return item.extra_weight; }) == 20,
                            1));
}

}  // namespace
}  // namespace naiad
