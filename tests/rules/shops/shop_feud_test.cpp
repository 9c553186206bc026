#include <gtest/gtest.h>

#include "support/experiments.hpp"
#include "support/item_scenes.hpp"
#include "support/shopping.hpp"
#include "world/make/item_maker.hpp"

namespace naiad {
namespace {

using namespace facts;

TEST(Theft, IsWarnedOfInTheDoorAndDoneAtTheNextStep) {
    const auto out = [](std::string_view steps) {
        return shopping(fmt::format("pickup; move west; move west; move west; move west; {}", steps), "long sword")
            .has("stealth")
            .prepared([](Play& play) {
                Body& keeper = play.level.bodies[play.level.shops[0].keeper];
                play.level.move(keeper, keeper.at + Point{0, 1});
                keeper.set_timer(Property::helpless, 99);
            });
    };
    EXPECT_TRUE(out("move west").always(says("a bill to settle") && !keeper_is_angry(), 2));
    EXPECT_TRUE(out("move west; move west")
                    .always(says("worth 15") && keeper_pursues() && monster_stands(Species::keystone_kop, {-7, 0}), 2));
}

TEST(Theft, ShiftsAlignmentAndPayingShiftsItBack) {
    const auto thief = [](std::string_view then, std::string_view side) {
        return shopping(fmt::format("pickup; read a; answer -6 0; {}", then), "long sword", "scroll of teleportation")
            .has("teleport control")
            .with(fmt::format(
                "hero.alignment = '{}'; hero.alignment_record = 5; genocided = ['Keystone Kop', 'Kop Sergeant']",
                side));
    };
    EXPECT_TRUE(thief("look", "lawful").always(standing() == 4, 1));
    EXPECT_TRUE(thief("look", "neutral").always(standing() == 5, 1));
    EXPECT_TRUE(thief("look", "chaotic").always(standing() == 6, 1));
    EXPECT_TRUE(
        thief("wait 2; pay", "lawful")
            .always(standing() == 5 && purse() == 4985 && !keeper_is_angry() && column_of(Species::shopkeeper) == -4,
                    3));
}

TEST(Theft, ByTeleportBringsTwoSquads) {
    EXPECT_TRUE(
        shopping("pickup; read a; answer -9 0", "long sword", "scroll of teleportation")
            .has("teleport control")
            .always(number_of(Species::keystone_kop) > 5 && monster_stands(Species::keystone_kop, {-12, 0}), 3));
}

TEST(Theft, IsMadeGoodByHalfUnlessGoldIsHidden) {
    const auto robbed = [](int loss) {
        return shopping("pay", "", "sack").prepared([loss](Play& play) {
            play.level.shops[0].robbed = true;
            play.level.shops[0].bill = loss;
        });
    };
    EXPECT_TRUE(robbed(10'000).always(purse() == 0 && !debt(), 1));
    EXPECT_TRUE(robbed(10'002).always(purse() == 5000, 1));
    EXPECT_TRUE(robbed(6000)
                    .prepared([](Play& play) {
                        play.level.put_in_container(make_gold(play, 5), *play.pack().find(ItemKind::sack));
                    })
                    .always(purse() == 5000, 1));
}

TEST(Theft, IncludesWhatIsBrokenFromOutside) {
    EXPECT_TRUE(shopping("wait; zap a east", "", "wand of striking")
                    .items({-3, 1}, "potion of booze")
                    .prepared(putting_hero({-8, 1}))
                    .prepared([](Play& play) {
                        play.level.set_terrain(play.hero().at, Terrain::corridor);
                        for (int x = 1; x < 4; ++x)
                            play.level.set_terrain(play.hero().at + Point{x, 0}, Terrain::corridor);
                    })
                    .given(says("smash"))
                    .always(keeper_pursues() && of_shop(&Shop::robbed), 2));
}

TEST(AngryKeeper, TakesAThousandAndCalmsTwoTimesInThree) {
    const auto paid = shopping("pay").prepared(
        changing(Species::shopkeeper, [](Body& keeper) { keeper.attitude = Attitude::hostile; }));
    EXPECT_TRUE(paid.always(purse() == 4000, 2));
    EXPECT_TRUE(paid.has_odds(2.0 / 3, !keeper_is_angry()));
    EXPECT_TRUE(paid.monster({-8, 0}, "watchman")
                    .given(!keeper_is_angry())
                    .always(monster_is(Species::watchman, Attitude::peaceful), 2));
}

TEST(AngryKeeper, AsksAThirdMoreOnlyWhileHeIsAngry) {
    const auto riled = [](std::string_view then) {
        return shopping(fmt::format("pickup; zap a west; {}", then), "plate mail", "wand of slow monster")
            .prepared(changing(Species::shopkeeper, toughen))
            .given(says("angry"));
    };
    EXPECT_TRUE(riled("look").always(debt() == 800 && !keeper_pursues(), 2));
    EXPECT_TRUE(riled("pay").always(purse() == 4200 && !keeper_is_angry() && !of_shop(&Shop::surcharge), 2));
}

TEST(AngryKeeper, StaysInHisShopUnlessHeIsAttackedFromOutside) {
    EXPECT_TRUE(shopping("wait; read a; answer -10 0; wait 12", "", "scroll of teleportation")
                    .has("teleport control")
                    .prepared(changing(Species::shopkeeper, [](Body& keeper) { keeper.attitude = Attitude::hostile; }))
                    .always(column_of(Species::shopkeeper) > -5, 3));
    EXPECT_TRUE(shopping("throw a east; wait 9", "", "dagger")
                    .prepared(putting_hero({-8, 0}))
                    .given(keeper_is_angry())
                    .always(column_of(Species::shopkeeper) < 3, 3));
}

TEST(AngryKeeper, FollowsAThiefDownstairsAndGoesHomeOncePaid) {
    const auto chased = [](std::string_view then) {
        return shopping(fmt::format("pickup; read a; answer -13 0; wait 12; move down; {}", then), "plate mail",
                        "scroll of teleportation")
            .has("teleport control")
            .with("genocided = ['Keystone Kop', 'Kop Sergeant']");
    };
    EXPECT_TRUE(chased("look").always(depth() == 3 && keeper_is_angry(), 3));
    EXPECT_TRUE(chased("pay").always(purse() == 4400 && !number_of(Species::shopkeeper), 3));
    EXPECT_TRUE(chased("pay; move up; wait")
                    .always(column_of(Species::shopkeeper) > -5 && !keeper_is_angry() && !debt() &&
                                of_shop(&Shop::tended) && !of_shop(&Shop::robbed),
                            3));
    EXPECT_TRUE(chased("move up; wait; pay").always(purse() == 4400 && !keeper_is_angry() && !debt(), 3));
}

TEST(UntendedShop, IsFreeAndBuysNothing) {
    const auto vacated = [](Play& play) { play.level.destroy(play.level.bodies[play.level.shops[0].keeper]); };
    EXPECT_TRUE(shopping("pickup; drop a", "plate mail", "dagger")
                    .prepared(vacated)
                    .always(says("not a soul") && !debt() && purse() == 5000, 1));
    EXPECT_TRUE(shopping("wait").monster({0, 1}, "lichen").prepared(vacated).always(says("Nobody is minding"), 1));
}

TEST(Shopkeeper, StaysInsideWhenHeIsTeleported) {
    EXPECT_TRUE(shopping("zap a west", "", "wand of teleportation").always(column_of(Species::shopkeeper) > -5));
}

TEST(Shopkeeper, KeepsAPickThatIsThrownIn) {
    EXPECT_TRUE(shopping("throw a east", "", "pick-axe")
                    .prepared(putting_hero({-6, 0}))
                    .given(!keeper_is_angry())
                    .sometimes(monster_holds(Species::shopkeeper, ItemKind::pick_axe)));
}

TEST(Shopkeeper, StopsADebtorAtABrokenDoor) {
    EXPECT_TRUE(shopping("pickup; move southwest")
                    .items({-4, -1}, "dagger")
                    .prepared([](Play& play) { play.level.set_terrain(play.hero().at + shop_door, Terrain::doorway); })
                    .prepared(putting_hero({-4, -1}))
                    .given(monster_stands(Species::shopkeeper, {0, 1}))
                    .always(says("bars your way") && stands_at(here), 3));
}

TEST(Shopkeeper, WarnsOneWhoDigsDown) {
    EXPECT_TRUE(shopping("apply a down", "", "wielded pick-axe").always(says("Mind my floor"), 1));
    EXPECT_TRUE(shopping("apply a down", "", "wielded pick-axe")
                    .prepared([](Play& play) { play.you.role = Role::knight; })
                    .always(standing() == 9, 1));
}

TEST(Shopkeeper, InheritsFromWhoeverDiesInHisShop) {
    const Fact inherits = of_game([](const Game& game) { return game.ending->heir.has_value(); });
    EXPECT_TRUE(shopping("zap a self", "", "wand of death").always(dead() && purse() == 5000 && inherits, 1));
    EXPECT_TRUE(shopping("pickup; zap a self", "mace", "wand of death").always(dead() && !purse() && inherits, 1));
    EXPECT_TRUE(shopping("zap a self", "", "wand of death")
                    .prepared(putting_hero({-9, 0}))
                    .always(purse() == 5000 && !inherits, 1));
    EXPECT_TRUE(shopping("zap a self", "", "wand of death")
                    .prepared(putting_hero({-9, 0}))
                    .prepared([](Play& play) { play.level.shops[0].bill = 300; })
                    .always(purse() == 4700 && !inherits, 1));
}

TEST(Shopkeeper, CollectsFromWhoeverQuitsInDebt) {
    Session session(shopping("pickup", "mace").run().game);
    session.submit({.verb = Verb::quit});
    session.answer({.key = 'y'});
    EXPECT_EQ(session.view().status.gold, 0);
}

TEST(Kops, AreSeenToGiveUp) {
    const Preparation angering = [](Play& play) {
        play.level.shops[0].robbed = true;
        play.level.shops[0].bill = 10;
    };
    EXPECT_TRUE(shopping("pay")
                    .monster({0, 1}, "Keystone Kop")
                    .prepared(angering)
                    .prepared(changing(Species::shopkeeper, [](Body& keeper) { keeper.attitude = Attitude::hostile; }))
                    .always(says("nobody left to chase"), 1));
}

TEST(Shopkeeper, KeepsWhatHisGoodsArePolymorphedInto) {
    const Fact priced = over_items([](const Item& item) { return item.price > 0; });
    EXPECT_TRUE(shopping("zap a down; look", "blessed dagger", "wand of polymorph")
                    .given(deeds_of(Deed::polymorphed_item))
                    .always(keeper_is_angry() && !debt() && priced, 3));
}

}  // namespace
}  // namespace naiad
