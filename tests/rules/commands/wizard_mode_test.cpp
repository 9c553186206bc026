#include <gtest/gtest.h>

#include "support/dungeons.hpp"
#include "support/scenes.hpp"
#include "support/sessions.hpp"
#include "support/story.hpp"

namespace naiad {
namespace {

TEST(WizardMode, HasCommandsThatAnOrdinaryGameRefusesAndIsNotScored) {
    Game game = strong_game();
    EXPECT_EQ(after(game, {{.verb = Verb::wizard_wish}}).question(), nullptr);
    game.settings.mode = Mode::wizard;
    EXPECT_TRUE(asks_about(after(game, {{.verb = Verb::wizard_wish}}), Topic::wish));
    Session session = after(game, {{.verb = Verb::quit}});
    session.answer({.key = 'y'});
    EXPECT_FALSE(session.view().epilogue->scored);
}

TEST(WizardMode, GrantsWishesWithoutLimits) {
    const Game game = Session(NewGame{.mode = Mode::wizard}).game();
    EXPECT_TRUE(said(after(game, {{.verb = Verb::wish, .text = "9 potions of holy water"}}), "9 "));
    EXPECT_TRUE(said(after(game, {{.verb = Verb::wish, .text = "Bell of Opening"}}), "silver bell"));
}

}  // namespace
}  // namespace naiad
