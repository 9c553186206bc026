#include <gtest/gtest.h>

#include "rules/monsters/harassment.hpp"
#include "support/dungeons.hpp"
#include "support/experiments.hpp"
#include "support/monsters.hpp"
#include "support/scenes.hpp"
#include "support/story.hpp"

namespace naiad {
namespace {

using namespace facts;

TEST(DemonPrince, WhoTakesBribesIsInvisibleUntilHeAsks) {
    EXPECT_TRUE(monster_of(taken_to(strong_game(), Site::baalzebub), Species::baalzebub)->has(Property::invisibility));
}

TEST(DemonPrince, LeavesForHisTollAndTurnsOnOneWhoWillNotPay) {
    Game game = beside(Species::asmodeus, Site::asmodeus);
    hand_over(game, "1000 gold pieces");
    Session paying(game);
    while (paying.question() == nullptr && paying.game().turn < 20) paying.submit({});
    Session refusing = paying;
    paying.answer({.text = "1000"});
    EXPECT_EQ(gold(paying), 0);
    EXPECT_EQ(count_monsters(paying.game(), Species::asmodeus), 0);
    refusing.answer({.cancelled = true});
    EXPECT_TRUE(monster_of(refusing.game(), Species::asmodeus)->hostile());
}

TEST(Covetous, WarpsAtOnceToItsPrize) {
    EXPECT_TRUE(sturdy("wait 2", "Amulet of Yendor")
                    .monster({7, 4}, "Wizard of Yendor")
                    .always(column_of(Species::wizard_of_yendor) < 2, 4));
    EXPECT_TRUE(sturdy("wait 4")
                    .monster({7, 4}, "Ixoth")
                    .monster({-6, 0}, "asleep troll", "The Orb of Fate")
                    .always(says("the troll"), 2));
}

TEST(Covetous, HealsOnTheUpStairs) {
    const auto wounded = [](Body& lich) {
        lich.max_hit_points = 300;
        lich.hit_points = 150;
    };
    EXPECT_TRUE(
        sturdy("wait 8")
            .with("room = [41, 5]")
            .feature({-18, 0}, "up stairs")
            .monster({3, 0}, "master lich")
            .altered({3, 0}, wounded)
            .always(monster_stands(Species::master_lich, {-18, 0}) && wounds_of(Species::master_lich) < 145, 3));
}

TEST(Covetous, NeverWalks) {
    EXPECT_TRUE(sturdy("wait 3")
                    .monster({6, 2}, "master lich")
                    .always(monster_stands(Species::master_lich, {6, 2}) || column_of(Species::master_lich) < 2, 12));
}

TEST(Covetous, TheWizardFollowsTheAmuletAndItsHolderNobody) {
    const auto stirred = [](Body& monster) { monster.moods = {}; };
    EXPECT_TRUE(sturdy("move down", "Amulet of Yendor")
                    .feature(here, "down stairs")
                    .monster({6, 2}, "Wizard of Yendor")
                    .altered({6, 2}, stirred)
                    .always(number_of(Species::wizard_of_yendor) == 1, 1));
    EXPECT_TRUE(sturdy("move down", "Amulet of Yendor")
                    .feature(here, "down stairs")
                    .monster(east, "troll")
                    .altered(east, scare_it)
                    .always(number_of(Species::troll) == 1, 1));
    EXPECT_TRUE(sturdy("move down")
                    .feature(here, "down stairs")
                    .monster(east, "troll", "Amulet of Yendor")
                    .always(number_of(Species::troll) == 0, 1));
}

TEST(Covetous, ALivingWizardIsFetchedAndHisDoubleIsDisguised) {
    Game game = sturdy("move down").feature(here, "down stairs").monster({6, 2}, "Wizard of Yendor").run().game;
    Play play(game);
    revive_wizard(play);
    EXPECT_EQ(count_monsters(game, Species::wizard_of_yendor), 1);
    double_wizard(play);
    EXPECT_TRUE(game.level.bodies.any([](const Body& body) { return body.likeness.has_value(); }));
    EXPECT_EQ(find_fault(game), std::nullopt);
}

TEST(Covetous, ARiderComesStraightBack) {
    EXPECT_TRUE(sturdy("zap a east", "wand of teleportation")
                    .with("room = [41, 15]")
                    .monster({3, 0}, "asleep Famine")
                    .has_odds(12.0 / 13, column_of(Species::famine) < 2 && column_of(Species::famine) > -2, 100));
}

TEST(Covetous, WarpsToTheHeroWhateverItsTemper) {
    for (const std::string temper : {"peaceful", "tame"}) {
        EXPECT_TRUE(sturdy("wait 3")
                        .with("room = [41, 5]")
                        .monster({18, 0}, temper + " master lich")
                        .sometimes(column_of(Species::master_lich) < 3));
    }
}

TEST(Covetous, TheRoguesLeaderStaysAtHome) {
    EXPECT_TRUE(sturdy("wait 5")
                    .with("room = [41, 5]; hero.role = 'rogue'")
                    .monster({18, 0}, "peaceful Master of Thieves")
                    .altered({18, 0}, [](Body& leader) { leader.moods = {}; })
                    .always(column_of(Species::master_of_thieves) > 5));
}

}  // namespace
}  // namespace naiad
