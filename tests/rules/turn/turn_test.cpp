#include <gtest/gtest.h>

#include "session/driver/session.hpp"
#include "support/dungeons.hpp"
#include "support/story.hpp"

namespace naiad {
namespace {

TEST(ExploreMode, BeginsWithAWandOfWishingAndLetsTheHeroRefuseToDie) {
    Game game = Session(NewGame{.mode = Mode::explore}).game();
    EXPECT_NE(game.level.pack(game.hero_body()).find(ItemKind::wand_of_wishing), nullptr);
    Session session = after(
        game, {{.verb = Verb::zap, .direction = Direction::self, .item = hand_over(game, "wand of death (0:1)")}});
    session.answer({.key = 'n'});
    EXPECT_FALSE(session.over());
    EXPECT_EQ(session.game().hero.deaths, 1);
}

}  // namespace
}  // namespace naiad
