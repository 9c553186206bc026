#include <gtest/gtest.h>

#include "support/experiments.hpp"
#include "support/item_scenes.hpp"
#include "support/shopping.hpp"
#include "world/make/item_maker.hpp"
#include "world/play/inventory.hpp"

namespace naiad {
namespace {

using namespace facts;

TEST(ShopFees, AreSharesOfThePrice) {
    struct Use {
        const char* ware;
        const char* commands;
        int fee;
    };
    for (const Use& use :
         {Use{"wand of light", "zap a", 25}, Use{"wand of light (0:1)", "zap a", 100}, Use{"magic harp", "apply a", 12},
          Use{"oil lamp", "apply a", 10}, Use{"brass lantern", "apply a", 12}, Use{"magic lamp", "apply a", 10},
          Use{"blessed spellbook of healing", "read a", 80}, Use{"horn of plenty", "apply a", 10},
          Use{"horn of plenty", "tip a", 50}, Use{"expensive camera", "apply a east", 20},
          Use{"can of grease", "apply a; answer a", 2}})
        EXPECT_TRUE(
            shopping(fmt::format("pickup; {}", use.commands), use.ware).always(of_shop(&Shop::bill) == use.fee, 2))
            << use.ware;
    EXPECT_TRUE(shopping("pickup; apply b; answer a; answer light", "magic marker (0:90)", "scroll of blank paper")
                    .with("hero.luck = 10")
                    .given(charges('b') < 90)
                    .always(of_shop(&Shop::bill) == 25, 2));
    EXPECT_TRUE(
        shopping("pickup; rub a", "cursed magic lamp").given(says("djinni")).always(of_shop(&Shop::bill) == 66, 2));
}

TEST(ShopFees, StayOwedWhenTheThingIsPutBack) {
    EXPECT_TRUE(shopping("pickup; read a; drop a; pay", "blessed spellbook of healing").always(purse() == 4920, 2));
}

TEST(ShopFees, ChargingTheShopsWandEarnsNothing) {
    EXPECT_TRUE(shopping("pickup; read a; answer b; drop b", "wand of digging (0:1)", "blessed scroll of charging")
                    .always(!of_shop(&Shop::credit) && !debt(), 3));
}

TEST(ShopBill, HasWhatIsSpoiltAtItsWholePrice) {
    const Fact lines = of_shop([](const Shop& shop) { return shop.used_up.size(); });
    EXPECT_TRUE(shopping("pickup; apply a", "wax candle").always(lines == 1 && debt() == 20, 2));
    EXPECT_TRUE(shopping("pickup; apply a", "potion of oil").always(lines == 1 && debt() == 300, 2));
    EXPECT_TRUE(shopping("pickup; engrave a Elbereth", "+1 dagger").always(lines == 1 && debt() == 14, 2));
    EXPECT_TRUE(shopping("pickup; dip b a", "holy water", "unholy water").always(lines == 1 && debt() == 100, 2));
    EXPECT_TRUE(shopping("zap a down", "+2 dagger", "wand of cancellation").always(lines == 1 && debt() == 24, 2));
    EXPECT_TRUE(shopping("pickup; read a; answer b", "wand of light", "cursed scroll of charging")
                    .always(lines == 1 && debt() == 100, 2));
    EXPECT_TRUE(shopping("pickup; quaff a", "3 potions of fruit juice")
                    .given(!company() || company() == 1)
                    .always(lines == 1 && debt() == 150, 2));
}

TEST(ShopBill, LeavesRustOut) {
    EXPECT_TRUE(shopping("pickup; dip b a", "long sword", "potion of water")
                    .given(erosion('b') > 0)
                    .always(of_shop([](const Shop& shop) { return shop.used_up.empty(); }) && debt() == 15, 2));
}

TEST(ShopBill, RisesWithWhatImprovesTheGoods) {
    EXPECT_TRUE(shopping("pickup; wield b; read a", "long sword", "scroll of enchant weapon").always(debt() == 25, 2));
    EXPECT_TRUE(shopping("pickup; dip b a", "potion of water", "holy water").always(debt() == 100, 2));
}

TEST(ShopBill, HasWhatAMonsterDestroysInThePack) {
    EXPECT_TRUE(shopping("pickup; wait 12", "9 potions of fruit juice")
                    .monster({0, 1}, "fire ant")
                    .given(in_pack(ItemKind::potion_of_fruit_juice) < 9)
                    .always(debt() == 450, 3));
}

TEST(ShopBill, IsPaidLineByLine) {
    Session session(shopping("pickup; read a; read b", "scroll of light; scroll of gold detection").run().game);
    ASSERT_EQ(session.view().used_up.size(), 4);
    EXPECT_EQ(session.view().used_up.back(), "Total: 150 zorkmids");
    EXPECT_EQ(session.view().accounts, std::vector<std::string>{"You owe 150 zorkmids at the general store."});
    session.submit({.verb = Verb::pay});
    for (const char key : {'y', 'y', 'n'}) session.answer({.key = key});
    EXPECT_EQ(session.view().used_up.size(), 1);
    EXPECT_TRUE(is_any_of(session.view().status.gold, 4950, 4900));
}

TEST(ShopGold, IsNoCreditWhenAMonsterDropsIt) {
    EXPECT_TRUE(shopping("zap a south", "", "wand of death")
                    .monster({0, 1}, "hobbit", "300 gold pieces")
                    .given(!number_of(Species::hobbit))
                    .always(!of_shop(&Shop::credit), 3));
}

TEST(ShopGold, IsOwedWhenItIsTaken) { EXPECT_TRUE(shopping("pickup", "70 gold pieces").always(debt() == 70, 2)); }

TEST(ShopGoods, IncludeWhatAMonsterLeaves) {
    EXPECT_TRUE(shopping("zap a south; wait; move south; pickup", "", "wand of death")
                    .monster({0, 1}, "hobbit", "plate mail")
                    .given(in_pack(ItemKind::plate_mail))
                    .always(debt() > 599, 3));
}

TEST(ShopGoods, AreBilledToOneWhoHasFallenIn) {
    EXPECT_TRUE(shopping("pickup", "long sword").always(debt() == 15 && !says("cost you"), 2));
}

TEST(ShopDoorstep, IsNoPartOfTheDisplay) {
    const Preparation on_doorstep = putting_hero(shop_door + east);
    const Preparation keeper_aside = [](Play& play) {
        play.level.move(play.level.bodies[play.level.shops[0].keeper], play.hero().at + Point{0, 1});
    };
    EXPECT_TRUE(shopping("drop a; drop $", "", "mace")
                    .prepared(keeper_aside)
                    .prepared(on_doorstep)
                    .always(!says("mace for") && !of_shop(&Shop::credit) && !says("sold"), 2));
    const Preparation left_by_a_pet = [](Play& play) {
        play.level.put_on_floor(make_plain_item(play, ItemKind::mace), play.hero().at);
    };
    EXPECT_TRUE(shopping("pickup")
                    .prepared(keeper_aside)
                    .prepared(on_doorstep)
                    .prepared(left_by_a_pet)
                    .always(in_pack(ItemKind::mace) && !debt(), 2));
}

TEST(ShopGoods, AreStillTheShopsWhenAMonsterLetsThemFall) {
    const Preparation taken_up = [](Play& play) {
        Item& ware = *play.level.pile(play.hero().at).begin();
        ware.letter = 'q';
        ware.price = 600;
        give(play, *play.level.body_at(play.hero().at + Point{0, 1}), ware);
    };
    EXPECT_TRUE(shopping("name a Zap; zap a south; wait; move south; pickup", "plate mail", "wand of death")
                    .monster({0, 1}, "hobbit")
                    .prepared(taken_up)
                    .given(in_pack(ItemKind::plate_mail))
                    .always(debt() > 599, 3));
}

TEST(ShopGold, TakenBackEndsTheCreditAloud) {
    EXPECT_TRUE(shopping("drop $; pickup").always(says("end of your credit") && !debt(), 1));
}

TEST(PriceTags, TellWhoseAThingIs) {
    EXPECT_TRUE(shopping("pickup; drop a; look", "mace")
                    .always(says("drop a mace (unpaid, 5") && says("here a mace (for sale, 5"), 1));
    EXPECT_TRUE(shopping("drop a; look", "", "mace", Trade::potions).always(says("(no charge)"), 1));
    EXPECT_TRUE(shopping("drop $; look; drop a", "", "mace").always(says("You sold") && !says("(no charge)"), 1));
}

TEST(PriceTags, CountWhatABagHolds) {
    const Preparation pricing = [](Play& play) {
        play.level.items[play.pack().find(ItemKind::sack)->contents].price = 15;
    };
    const Session session(shopping("wait", "", "sack; long sword")
                              .prepared(bagging)
                              .prepared(pricing)
                              .prepared([](Play& play) { play.level.shops[0].has_customer = true; })
                              .run()
                              .game);
    EXPECT_TRUE(std::ranges::any_of(session.view().pack, [](const PackEntry& entry) {
        return entry.price == 15 && entry.text.ends_with("(contents, 15 zorkmids)");
    }));
    EXPECT_TRUE(
        shopping("drop a; look", "", "sack; long sword").prepared(bagging).always(says("(for sale, 17 zorkmids)"), 1));
}

TEST(ShopLedger, BillsAsBeforeAfterMovesInWhichNothingChanged) {
    EXPECT_TRUE(shopping("pickup; wait; wait; wait; zap a", "wand of light").always(of_shop(&Shop::bill) == 25, 2));
}

}  // namespace
}  // namespace naiad
