#include <gtest/gtest.h>

#include "support/sessions.hpp"
#include "support/short_scenes.hpp"
#include "world/make/monster_maker.hpp"
#include "world/play/play.hpp"

namespace naiad {
namespace {

TEST(Resting, GoesOnBesideAMonsterThatElberethScares) {
    const std::string cornered = "map = '@#'\ndo = ['engrave a Elbereth']\nhero.carrying = ['wand of fire']\n";
    Game game = session_of(cornered).game();
    Play play(game);
    make_monster(play, Species::jackal, play.hero().at + Point{1, 0});
    Session session(game);
    session.submit({.verb = Verb::search, .count = 20});
    EXPECT_GE(session.game().turn, game.turn + 19);
}

TEST(Step, RepeatsWithACount) { EXPECT_EQ(after("", eastward(Verb::move, 3)), (Point{3, 0})); }

TEST(Count, IsBrokenOffByHunger) {
    Session session = session_of("");
    session.submit({.verb = Verb::search, .count = 20});
    EXPECT_EQ(session.game().turn, 21);
    session = session_of("hero.nutrition = 155");
    session.submit({.verb = Verb::search, .count = 20});
    EXPECT_EQ(session.game().turn, 6);
}

TEST(Count, IsBrokenOffByAMonsterThatComesNear) {
    Session session = session_of("place = {at = [5, 0], monster = 'jackal'}");
    session.submit({.verb = Verb::search, .count = 100});
    EXPECT_LT(session.game().turn, 20);
}

}  // namespace
}  // namespace naiad
