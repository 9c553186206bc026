#include <gtest/gtest.h>

#include "player/notebook/likelihood.hpp"
#include "rules/shops/shop_prices.hpp"
#include "support/experiments.hpp"
#include "support/item_scenes.hpp"
#include "support/shopping.hpp"
#include "world/query/belongings.hpp"

namespace naiad {
namespace {

using namespace facts;

TEST(Selling, AnArtifactFetchesAnEighthOfItsListPrice) {
    EXPECT_TRUE(shopping("drop a", "", "Frost Brand").always(purse() == 5375, 1));
}

TEST(Selling, AnUnknownGemFetchesNextToNothing) {
    const auto sold = shopping("drop a", "", "10 jade").prepared([](Play& play) {
        play.game.discoveries.identified.remove(ItemKind::jade);
    });
    EXPECT_EQ(sold.values(purse()), (Values{5020, 5030}));
}

TEST(Selling, NamesPlainThingsOnly) {
    const auto unknown = [](ItemKind kind) {
        return [kind](Play& play) { play.game.discoveries.identified.remove(kind); };
    };
    EXPECT_TRUE(shopping("drop a", "", "orcish dagger")
                    .prepared(unknown(ItemKind::orcish_dagger))
                    .always(knows(ItemKind::orcish_dagger), 1));
    EXPECT_TRUE(shopping("drop a", "", "speed boots")
                    .prepared(unknown(ItemKind::speed_boots))
                    .always(!knows(ItemKind::speed_boots), 1));
    EXPECT_TRUE(shopping("pickup; pay", "scroll of blank paper")
                    .prepared(unknown(ItemKind::scroll_of_blank_paper))
                    .always(knows(ItemKind::scroll_of_blank_paper), 1));
}

TEST(Selling, LeavesOutBallsChainsAndUsedCandles) {
    for (const char* junk : {"heavy iron ball", "iron chain"})
        EXPECT_TRUE(shopping("drop a", "", junk).always(says("uninterested"), 1));
    EXPECT_TRUE(shopping("drop a", "", "wax candle")
                    .prepared([](Play& play) { play.pack().find(ItemKind::wax_candle)->fuel = 399; })
                    .always(says("uninterested"), 1));
}

TEST(Selling, ToAnAngryKeeperBringsNothing) {
    const auto angry = changing(Species::shopkeeper, [](Body& keeper) { keeper.attitude = Attitude::hostile; });
    EXPECT_TRUE(
        shopping("wait; drop a", "", "plate mail").prepared(angry).always(purse() == 5000 && says("keeps it"), 2));
    EXPECT_TRUE(shopping("wait; drop $").prepared(angry).always(!of_shop(&Shop::credit), 2));
}

TEST(Selling, WakesTheKeeper) {
    EXPECT_TRUE(shopping("drop a", "", "plate mail")
                    .has("stealth")
                    .prepared(changing(Species::shopkeeper, [](Body& keeper) { keeper.moods.add(Mood::asleep); }))
                    .always(purse() == 5300 && !monster_is(Species::shopkeeper, Mood::asleep), 1));
}

TEST(Selling, TheLightingDealerAdvisesOnTheCandelabrum) {
    EXPECT_TRUE(shopping("drop a", "", "Candelabrum of Invocation", Trade::lights)
                    .always(says("7 candles more") && purse() == 5000, 1));
}

TEST(Prices, OfAGlobGoByItsWeight) {
    EXPECT_TRUE(shopping("pickup", "glob of gray ooze")
                    .prepared([](Play& play) { (*play.level.pile(play.hero().at).begin()).extra_weight = 40; })
                    .always(debt() == 18, 1));
}

TEST(Prices, OfGemsGiveTheNotebookSomethingToGoOn) {
    const SceneRun run = shopping("wait", "ruby").run();
    const Clue& clue = run.game.discoveries.clues.at(0);
    EXPECT_GT(likelihood(clue, ItemKind::ruby, run.game.rules), 0);
    EXPECT_EQ(likelihood(clue, ItemKind::garnet, run.game.rules), 0);
    EXPECT_EQ(likelihood(clue, ItemKind::red_glass, run.game.rules) > 0, clue.price == 3500);
}

TEST(Shopkeeper, TellsHowTradeIs) {
    const auto chat = [](int gold) {
        return shopping("chat west").prepared([gold](Play& play) {
            Body& keeper = play.level.bodies[play.level.shops[0].keeper];
            play.level.move(keeper, play.hero().at - east);
            play.level.pack(keeper).find(ItemKind::gold_piece)->count = gold;
        });
    };
    EXPECT_TRUE(chat(20).always(says("all but empty"), 1));
    EXPECT_TRUE(chat(5000).always(says("trade to be better"), 1));
}

TEST(Shopkeeper, IsNeverTheSourceOfAProfit) {
    const char* const deeds[] = {"pickup",       "pickup",     "pay",        "drop $",  "drop a",  "drop d",
                                 "drop e",       "drop f",     "drop g",     "wield e", "read a",  "read b; answer f",
                                 "read g",       "zap c down", "zap f east", "apply g", "quaff d", "dip d e",
                                 "throw e west", "tip h",      "drop h",     "wait"};
    const auto wealth = [](const Game& game) {
        const Shop& shop = game.level.shops[0];
        int sum = all_gold_of(game.level, game.hero_body()) + shop.credit - debt_to(game.level, shop, game.hero_body());
        for (const Item& item : game.level.items) {
            const bool own = item.carrier == game.hero.body || item.is(ItemFlag::no_charge);
            if (own && item.place != Place::container)
                sum += item.price > 0 ? item.price * item.count : offered_price(game, shop, item);
        }
        return sum;
    };
    Stream stream{20};
    for (int round = 0; round < 300; ++round) {
        std::string commands = "wait";
        for (int left = 14; left > 0; --left) commands += std::string("; ") + Dice(stream).pick(deeds);
        const auto visit = [](std::string_view what) {
            return shopping(what, "2 potions of booze; +1 dagger; wand of light (0:2); spellbook of light; sack",
                            "scroll of enchant weapon; blessed scroll of charging; wand of cancellation")
                .prepared([](Play& play) { play.you.attributes[Attribute::charisma] = 19; });
        };
        ASSERT_LE(wealth(visit(commands).run().game), wealth(visit("wait").run().game)) << commands;
    }
}

TEST(Selling, AnOfferForAGemTellsTheNotebookSomething) {
    const SceneRun run = shopping("drop a", "", "2 diamonds")
                             .prepared([](Play& play) { play.game.discoveries.identified.remove(ItemKind::diamond); })
                             .run();
    const Clue& clue = run.game.discoveries.clues.at(0);
    EXPECT_EQ(clue.price, 4);
    EXPECT_EQ(likelihood(clue, ItemKind::diamond, run.game.rules), 1);
    EXPECT_EQ(likelihood(clue, ItemKind::dilithium_crystal, run.game.rules), 0);
    EXPECT_EQ(likelihood(clue, ItemKind::white_glass, run.game.rules), 0);
}

TEST(Selling, WhatIsPutIntoTheShopsBoxIsOfferedFor) {
    Session session(shopping("wait", "large box", "long sword").run().game);
    session.submit({.verb = Verb::loot});
    session.answer({.key = 'y'});
    session.answer({.picks = {{.option = 5}}});
    session.answer({.key = 'a'});
    session.answer({.key = 'y'});
    EXPECT_EQ(session.view().status.gold, 5008);
}

TEST(Shopkeeper, IsNamedToABlindCustomer) {
    EXPECT_TRUE(shopping("pay").has("blindness").always(says("are square") && !says(" it "), 1));
}

}  // namespace
}  // namespace naiad
