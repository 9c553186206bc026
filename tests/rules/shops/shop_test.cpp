#include "lore/items/trade.hpp"
#include "support/dungeons.hpp"
#include "support/experiments.hpp"
#include "support/premises.hpp"
#include "world/make/item_maker.hpp"
#include "world/query/places.hpp"

namespace naiad {
namespace {

using namespace facts;

using enum ItemKind;

class Shopping : public testing::Test {
protected:
    /// A general store with only these wares, under the hero, who has been greeted.
    void open(std::string_view hero, ItemKind ware = strange_object) {
        Game game = premises(RoomKind::shop, "cha = 11\n" + std::string(hero));
        Play play(game);
        for (Item& item : game.level.items) {
            if (item.place == Place::floor) game.level.destroy(item);
        }
        for (Body& body : game.level.bodies) {
            if (body.disguise) game.level.destroy(body);
        }
        game.level.shops.front().trade = Trade::general;
        game.discoveries.identified.add(ware);
        if (ware != strange_object)
            game.level.put_on_floor(make_plain_item(play, ware), play.hero().at).charges =
                info(ware).has_charges() ? 4 : 0;
        session = Session(game);
        act({.verb = Verb::wait});
    }

    /// Says yes to whatever it is asked.
    void act(const Command& command) {
        session.submit(command);
        while (session.question() != nullptr) session.answer({.key = 'y'});
    }

    void walk_west(int steps) {
        for (; steps > 0; --steps) act({.verb = Verb::step, .direction = Direction::west});
    }

    int gold() const { return session.view().status.gold; }
    const Shop& shop() const { return session.game().level.shops.front(); }
    const Body& keeper() const { return session.game().level.bodies[shop().keeper]; }

    Session session{NewGame{}};
};

// The figures are those of the price tables in the spoilers for 3.4.3, which 3.6.6 keeps but for its rounding.
TEST(Prices, FollowCharismaAndLooks) {
    const std::pair<int, int> by_charisma[] = {{5, 600},  {6, 450},  {7, 450},  {8, 400},  {10, 400}, {11, 300},
                                               {15, 300}, {16, 225}, {17, 225}, {18, 200}, {19, 150}};
    for (const auto& [charisma, price] : by_charisma)
        EXPECT_EQ(buying_price(300, {charisma}, false, {}), price) << charisma;
    EXPECT_EQ(buying_price(100, {11}, true, {}), 133);
    EXPECT_EQ(buying_price(100, {9, true}, true, {}), 237);
    EXPECT_EQ(buying_price(0, {11}, false, {}), 5);
    EXPECT_EQ(selling_price(100, {}, false, {}), 50);
    EXPECT_EQ(selling_price(100, {}, true, {}), 38);
    EXPECT_EQ(selling_price(100, {11, true}, false, {}), 33);
}

TEST(Prices, AreRoundedDownAtEachStepInOlderEditions) {
    const Ruleset& old = *ruleset_named("3.4.3");
    EXPECT_EQ(buying_price(20, {11}, true, old), 26);
    EXPECT_EQ(buying_price(20, {9}, true, old), 34);
    EXPECT_EQ(buying_price(20, {18}, false, old), 14);
    EXPECT_EQ(buying_price(50, {16}, false, old), 38);
    EXPECT_EQ(buying_price(175, {19}, false, old), 87);
    EXPECT_EQ(selling_price(175, {}, false, old), 87);
    EXPECT_EQ(selling_price(175, {}, true, old), 66);
}

TEST_F(Shopping, AnItemIsUnpaidUntilItIsPaidFor) {
    open("gold = 100", long_sword);
    EXPECT_TRUE(said(session, "Welcome to"));
    act({.verb = Verb::pick_up});
    EXPECT_EQ(pack_line(session, 'a'), "a long sword (unpaid, 15 zorkmids)");
    act({.verb = Verb::pay});
    EXPECT_EQ(pack_line(session, 'a'), "a long sword");
    EXPECT_EQ(gold(), 85);
    EXPECT_EQ(shop().bill, 0);
}

TEST_F(Shopping, SeveralItemsArePaidForTogetherUnlessItemized) {
    open("gold = 100", long_sword);
    Game game = session.game();
    Play play(game);
    game.discoveries.identified.add(mace);
    Item& second = game.level.put_on_floor(make_plain_item(play, mace), play.hero().at);
    second.price = 5;
    session = Session(game);
    session.submit({.verb = Verb::pick_up});
    session.answer({.picks = {{0}, {1}}});
    session.submit({.verb = Verb::pay});
    EXPECT_EQ(session.question()->prompt, "Itemized billing?");
    Session itemized = session;
    itemized.answer({.key = 'y'});
    EXPECT_NE(itemized.question(), nullptr);
    session.answer({.key = 'n'});
    EXPECT_EQ(gold(), 80);
}

TEST_F(Shopping, WhatIsPutBackCostsNothing) {
    open("", long_sword);
    act({.verb = Verb::pick_up});
    act({.verb = Verb::drop, .item = 'a'});
    act({.verb = Verb::pay});
    EXPECT_TRUE(said(session, "are square"));
}

TEST_F(Shopping, WhatIsUsedUpGoesOnTheBill) {
    open("gold = 100", potion_of_fruit_juice);
    act({.verb = Verb::pick_up});
    act({.verb = Verb::quaff, .item = 'a'});
    EXPECT_EQ(session.view().used_up, std::vector<std::string>{"a potion of fruit juice, 50 zorkmids"});
    act({.verb = Verb::pay});
    EXPECT_EQ(gold(), 50);
}

TEST_F(Shopping, AChargeOfAWandCostsAQuarterOfItsPrice) {
    open("", wand_of_light);
    act({.verb = Verb::pick_up});
    act({.verb = Verb::zap, .item = 'a'});
    EXPECT_EQ(shop().bill, 25);
}

TEST_F(Shopping, SellingBringsHalfTheCostAndMakesTheItemTheShops) {
    open("known = true\ncarrying = ['plate mail']");
    act({.verb = Verb::drop, .item = 'a'});
    EXPECT_EQ(gold(), 300);
    act({.verb = Verb::look_here});
    EXPECT_TRUE(said(session, "(for sale, 600 zorkmids)"));
}

TEST_F(Shopping, WhatIsNotSoldStaysTheHeros) {
    open("carrying = ['plate mail']");
    session.submit({.verb = Verb::drop, .item = 'a'});
    session.answer({.key = 'n'});
    act({.verb = Verb::wait});
    act({.verb = Verb::pick_up});
    EXPECT_EQ(pack_line(session, 'a'), "a plate mail");
}

TEST_F(Shopping, KnownGlassIsIgnoredAndAKnownJewelFetchesHundreds) {
    open("known = true\ncarrying = ['worthless piece of red glass', 'garnet']");
    act({.verb = Verb::drop, .item = 'a'});
    EXPECT_TRUE(said(session, "seems uninterested"));
    act({.verb = Verb::drop, .item = 'b'});
    EXPECT_EQ(gold(), 350);
}

TEST_F(Shopping, DroppedGoldIsCreditThatPaysFirst) {
    open("gold = 100", long_sword);
    act({.verb = Verb::pick_up});
    act({.verb = Verb::drop, .item = gold_letter, .count = 40});
    EXPECT_EQ(shop().credit, 40);
    act({.verb = Verb::pay});
    EXPECT_EQ(shop().credit, 25);
    EXPECT_EQ(gold(), 60);
}

TEST_F(Shopping, TheKeeperBlocksTheDoorOnlyWhileTheHeroOwes) {
    open("gold = 100", long_sword);
    act({.verb = Verb::pick_up});
    walk_west(8);
    EXPECT_EQ(hero_offset(session), (Point{-3, 0}));
    act({.verb = Verb::pay});
    walk_west(5);
    EXPECT_LT(hero_offset(session).x, -5);
    EXPECT_FALSE(keeper().hostile());
}

TEST_F(Shopping, TheKeeperKeepsOutAPick) {
    open("carrying = ['pick-axe']");
    walk_west(6);
    act({.verb = Verb::step, .direction = Direction::east});
    EXPECT_TRUE(said(session, "leave your pick outside"));
    EXPECT_EQ(keeper().at, keeper().post);
}

TEST_F(Shopping, TeleportingOutIsTheftAndBringsTheKops) {
    open("hp = 5000\nhas = ['teleport-control']\ncarrying = ['scroll of teleportation']", long_sword);
    act({.verb = Verb::pick_up});
    session.submit({.verb = Verb::read, .item = 'a'});
    session.answer({.at = scene_centre - Point{11, 0}});
    EXPECT_TRUE(said(session, "goods worth 15 zorkmids"));
    EXPECT_TRUE(keeper().hostile());
    EXPECT_GT(count_monsters(session.game(), Species::keystone_kop), 0);
    EXPECT_EQ(pack_line(session, 'b'), "a long sword");
}

TEST_F(Shopping, DiggingOutCostsThePack) {
    open("carrying = ['wand of digging', 'worn helmet']", long_sword);
    act({.verb = Verb::pick_up});
    act({.verb = Verb::zap, .direction = Direction::down, .item = 'a'});
    EXPECT_TRUE(said(session, "grabs your pack"));
    EXPECT_EQ(session.view().pack.size(), 1);
}

TEST_F(Shopping, APickGetsThroughTheWallOnlyIfItIsAppliedAgainAndAgain) {
    open("carrying = ['wielded pick-axe']");
    const Command dig{.verb = Verb::apply, .direction = Direction::east, .item = 'a'};
    act(dig);
    EXPECT_TRUE(said(session, "This wall seems too hard to dig into."));
    for (int tries = 0; tries < 12 && shop().breaches.empty(); ++tries) act(dig);
    EXPECT_EQ(shop().breaches.size(), 1);
}

TEST_F(Shopping, TheKeeperNeverCrossesATrap) {
    open("hp = 9000");
    Game game = session.game();
    const Point hero = game.hero_body().at;
    for (const int row : {-1, 0, 1}) game.level.add_trap({.at = hero + Point{-2, row}, .kind = TrapKind::bear});
    for (Body& body : game.level.bodies) {
        if (!body.is_hero()) body.attitude = Attitude::hostile;
    }
    session = Session(game);
    for (int turn = 0; turn < 30; ++turn) {
        act({.verb = Verb::wait});
        ASSERT_LT(monster_of(session.game(), Species::shopkeeper)->at.x, hero.x - 2);
    }
}

}  // namespace
}  // namespace naiad
