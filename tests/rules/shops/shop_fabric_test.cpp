#include <gtest/gtest.h>

#include "support/experiments.hpp"
#include "support/item_scenes.hpp"
#include "support/shopping.hpp"
#include "world/make/item_maker.hpp"

namespace naiad {
namespace {

using namespace facts;

TEST(ShopDamage, IsDemandedAtOnce) {
    const auto near = [](Play& play) {
        play.level.move(play.level.bodies[play.level.shops[0].keeper], play.hero().at - Point{3, 0});
    };
    EXPECT_TRUE(shopping("zap a east", "", "wand of digging")
                    .prepared(near)
                    .has_odds(49.0 / 50, purse() == 4800 && column_of(Species::shopkeeper) > -2, 100));
    EXPECT_TRUE(shopping("zap a east", "", "wand of digging").always(keeper_pursues() && purse() == 5000, 3));
    EXPECT_TRUE(shopping("look; move north; move north; move north; move north")
                    .with("hero.form = 'rock mole'")
                    .prepared([](Play& play) { play.pack().find(ItemKind::gold_piece)->count = 200; })
                    .prepared(putting_hero({-3, -1}))
                    .given(!keeper_is_angry())
                    .always(purse() == 80, 2));
}

TEST(ShopDamage, ToTheDoorBringsTheKeeperOut) {
    const auto kicked =
        shopping("kick east")
            .prepared([](Play& play) { play.level.set_terrain(play.hero().at + shop_door, Terrain::closed_door); })
            .prepared(putting_hero({-6, 0}))
            .given(terrain_is(east, Terrain::doorway) && !keeper_is_angry());
    EXPECT_TRUE(kicked.always(purse() == 4600 && monster_stands(Species::shopkeeper, east), 3));
}

TEST(ShopDamage, ToTheFloorCostsNothing) {
    EXPECT_TRUE(shopping("apply a down", "", "wielded pick-axe")
                    .always(trap_is(here, TrapKind::pit) && purse() == 5000 && !keeper_is_angry(), 2));
}

TEST(ShopRepairs, ComeFiveTurnsLaterWhoeverDidTheDamage) {
    const auto broken = [](std::string_view commands) {
        return shopping(commands).prepared([](Play& play) {
            const Point hero = play.hero().at;
            play.level.set_terrain(hero + east, Terrain::doorway);
            play.level.set_terrain(hero + shop_door, Terrain::doorway);
            play.level.add_trap({.at = hero + Point{0, 1}, .kind = TrapKind::hole});
            play.level.put_on_floor(make_plain_item(play, ItemKind::apple), hero + east);
            play.level.put_on_floor(make_plain_item(play, ItemKind::rock), hero + east);
        });
    };
    EXPECT_TRUE(broken("wait 4").always(terrain_is(east, Terrain::doorway) && !keeper_is_angry(), 1));
    EXPECT_TRUE(broken("wait 7").always(
        terrain_is(east, Terrain::wall) && terrain_is(shop_door, Terrain::closed_door) &&
            !trap_is({0, 1}, TrapKind::hole) && lying({-4, 0}, ItemKind::apple) && !on_level(ItemKind::rock),
        1));
    EXPECT_TRUE(broken("move east; wait 9").always(terrain_is(east, Terrain::doorway), 1));
}

TEST(ShopKinds, HaveTheirShares) {
    EXPECT_EQ(info(Trade::food).weight, 5);
    EXPECT_EQ(info(Trade::health_food).weight, 2);
    const auto stocked = [](Trade trade) {
        return in_premises("look", "").prepared([trade](Play& play) { stock_shop(play, premises_of(play), trade); });
    };
    EXPECT_TRUE(stocked(Trade::health_food).always(!on_level(ItemKind::tripe_ration) && !on_level(ItemKind::tin), 30));
    EXPECT_TRUE(stocked(Trade::lights).sometimes(on_level(ItemKind::potion_of_oil)));
    EXPECT_TRUE(stocked(Trade::rings).always(monster_holds(Species::shopkeeper, ItemKind::touchstone), 1));
}

}  // namespace
}  // namespace naiad
