#include <gtest/gtest.h>

#include "support/experiments.hpp"
#include "support/item_scenes.hpp"

namespace naiad {
namespace {

using namespace facts;

TEST(Untrapping, SucceedsOneTimeInThreeAndLeavesTheParts) {
    const Experiment disarming =
        Experiment("zap a; untrap east", "wand of secret door detection").trap(east, "bear trap");
    EXPECT_TRUE(disarming.has_odds(1.0 / 3, lying(east, ItemKind::beartrap) && !trap_is(east, TrapKind::bear)));
    EXPECT_TRUE(disarming.with("hero.role = 'ranger'").has_odds(1.0 / 2, lying(east, ItemKind::beartrap)));
    EXPECT_TRUE(Experiment("untrap east")
                    .trap(east, "dart trap")
                    .prepared(showing_traps)
                    .sometimes(says("You disarm the trap.")));
}

TEST(Untrap, AsksWhetherATrapOrTheBoxOnItIsMeant) {
    Session session(Experiment("look").trap(here, "dart trap").items(here, "chest").prepared(showing_traps).run().game);
    session.submit({.verb = Verb::untrap, .direction = Direction::self});
    ASSERT_NE(session.question(), nullptr);
    EXPECT_EQ(session.question()->prompt, "There is a container and a dart trap here.  Disarm the dart trap?");
    session.answer({.key = 'n'});
    ASSERT_NE(session.question(), nullptr);
    EXPECT_TRUE(session.question()->prompt.ends_with("Check it for traps?"));
}

TEST(Untrap, NeedsFreedomAndRoom) {
    EXPECT_TRUE(caught_in("bear trap", "untrap self").always(says("get free first"), 1));
    EXPECT_TRUE(Experiment("untrap east")
                    .trap(east, "bear trap")
                    .items(east, "boulder")
                    .prepared(showing_traps)
                    .always(says("boulder is in the way"), 1));
    EXPECT_TRUE(Experiment("untrap east")
                    .trap(east, "bear trap")
                    .monster(east, "raven")
                    .prepared(showing_traps)
                    .always(says("in the way"), 1));
}

TEST(Untrap, OilSilencesABoardUnlessItIsCursed) {
    const auto oiled = [](std::string_view oil) {
        return Experiment("untrap east; answer a", oil).trap(east, "squeaky board").prepared(showing_traps);
    };
    EXPECT_TRUE(oiled("potion of oil")
                    .has_odds(1.0 / 3, !trap_is(east, TrapKind::squeaky_board) && !amount('a') &&
                                           knows(ItemKind::potion_of_oil)));
    EXPECT_TRUE(oiled("cursed potion of oil").always(trap_is(east, TrapKind::squeaky_board)));
}

TEST(Untrap, PullsAMonsterOutOfAPit) {
    const auto helped = [](std::string_view monster) {
        return Experiment("untrap east")
            .trap(east, "pit")
            .monster(east, monster)
            .prepared(showing_traps)
            .prepared([](Play& play) {
                Body& captive = *play.level.body_at(play.hero().at + east);
                captive.attitude = Attitude::hostile;
                play.level.set_stuck(captive, 5);
            });
    };
    EXPECT_TRUE(
        helped("jackal").given(says("free")).has_odds(0.8, monster_is(Species::jackal, Attitude::peaceful), 100));
    EXPECT_TRUE(helped("mumak").sometimes(says("too heavy")));
}

}  // namespace
}  // namespace naiad
