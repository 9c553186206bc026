#include "player/bot/bot.hpp"

#include <gtest/gtest.h>

#include "cli/bot_command.hpp"
#include "support/experiments.hpp"

namespace naiad {
namespace {

Command first_command(const Experiment& experiment) { return Bot().decide(experiment.session().view()); }

TEST(Bot, FightsWhatIsBesideItButNotAFloatingEye) {
    EXPECT_EQ(first_command(Experiment("").monster({1, 0}, "jackal")),
              (Command{.verb = Verb::fight, .direction = Direction::east}));
    EXPECT_NE(first_command(Experiment("").monster({1, 0}, "floating eye")).verb, Verb::fight);
}

TEST(Bot, EatsWhenHungryAndWearsWhatItLacks) {
    EXPECT_EQ(first_command(Experiment("", "food ration").with("hero.nutrition = 100")),
              (Command{.verb = Verb::eat, .item = 'a'}));
    EXPECT_EQ(first_command(Experiment("", "ring mail")), (Command{.verb = Verb::wear, .item = 'a'}));
}

TEST(Bot, TakesProvisionsFromAPileAndLeavesTheRest) {
    Session session = Experiment("").items({}, "spear").items({}, "pear").items({}, "tripe ration").session();
    Bot bot;
    bot.hear({.kind = MessageKind::things_here});
    const Command command = bot.decide(session.view());
    ASSERT_EQ(command.verb, Verb::pick_up);
    session.submit(command);
    session.answer(bot.answer(*session.question(), session.view()));
    ASSERT_EQ(session.view().pack.size(), 1U);
    EXPECT_EQ(session.view().pack.front().kind, ItemKind::pear);
}

TEST(Bot, EatsItsKillButNotWhatAZombieLeaves) {
    for (const std::string foe : {"gnome", "gnome zombie"}) {
        Bot bot;
        ASSERT_EQ(bot.decide(Experiment("").monster({1, 0}, foe).session().view()).verb, Verb::fight);
        bot.hear({.kind = MessageKind::kill});
        bot.hear({.kind = MessageKind::things_here});
        const View view = Experiment("move east").items({1, 0}, "gnome corpse").session().view();
        EXPECT_EQ(bot.decide(view).verb == Verb::eat, foe == "gnome");
    }
}

TEST(Bot, PraysWhenAboutToDie) {
    EXPECT_EQ(first_command(Experiment("wait 120").with("hero.hp = 1; hero.max_hp = 90")).verb, Verb::pray);
}

TEST(Bot, DipsForExcaliburFromTheFifthLevelOn) {
    const Experiment lawful = Experiment("", "long sword").with("here = 'fountain'; hero.alignment = 'lawful'");
    EXPECT_EQ(first_command(lawful.with("hero.level = 5")), (Command{.verb = Verb::dip, .item = 'a'}));
    EXPECT_NE(first_command(lawful.with("hero.level = 4")).verb, Verb::dip);
}

TEST(Bot, ExploresAndGoesDown) {
    BotGame game({.seed = 1, .character = {.role = Role::valkyrie}});
    while (!game.over() && game.view().status.depth == 1) game.step();
    EXPECT_EQ(game.view().status.depth, 2);
    EXPECT_LT(game.view().status.turn, 1500);
}

}  // namespace
}  // namespace naiad
