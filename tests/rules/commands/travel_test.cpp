#include <gtest/gtest.h>

#include "support/sessions.hpp"
#include "support/short_scenes.hpp"
#include "world/play/play.hpp"

namespace naiad {
namespace {

Command travel_to(Point offset) { return {.verb = Verb::travel, .target = scene_centre + offset}; }

TEST(Travel, TakesALongWayRoundAMoldEvenOutOfSightOfIt) {
    Session session =
        session_of("map = \"@####\\n#   #\\n#   #\\n#####\"\nplace = {at = [1, 0], monster = 'green mold'}");
    Game game = session.game();
    Play play(game);
    whole_map.for_each([&](Point at) { play.remember(at); });
    session = Session(game);
    const Point goal = hero_square(session) + Point{3, 0};
    session.submit({.verb = Verb::travel, .target = goal});
    EXPECT_EQ(hero_square(session), goal);
}

TEST(Travel, CrossesWaterOnlyInTheAir) {
    const std::string strait = "room = [9, 1]\nplace = {at = [1, 0], feature = 'pool'}\n";
    for (const bool floats : {false, true}) {
        Session session = session_of(strait + (floats ? "hero.has = 'levitation'" : ""));
        session.submit({.verb = Verb::travel, .target = scene_centre + Point{3, 0}});
        EXPECT_EQ(hero_offset(session).x, floats ? 3 : 0);
    }
}

TEST(Travel, SaysWhenItCanOnlyGoNear) {
    Session session = session_of("map = '@### #'");
    session.submit({.verb = Verb::travel, .target = hero_square(session) + Point{5, 0}});
    EXPECT_TRUE(said(session, "make for the nearest spot"));
}

TEST(Travel, ListsWhatLiesUnderACorpse) {
    Session session = session_of("place = {at = [0, 0], items = ['sling', 'newt corpse']}");
    session.submit({.verb = Verb::look_here});
    EXPECT_EQ(std::ranges::count(session.spots(), "a sling", &Spot::text), 1);
}

TEST(Travel, TakesTheShortestWayRoundWater) {
    Session session = session_of("map = ['@.}..', '..}..', '.....']");
    session.submit(travel_to({4, 0}));
    EXPECT_EQ(hero_offset(session), (Point{4, 0}));
    EXPECT_EQ(session.game().turn, 5);
}

TEST(Travel, GetsAsNearAsItCan) { EXPECT_EQ(after("", travel_to({20, 2})), (Point{7, 2})); }

TEST(Travel, OpensADoorOnTheWay) { EXPECT_EQ(after("map = '@.+..'", travel_to({4, 0})), (Point{4, 0})); }

TEST(Travel, UsesNoWayThatTheHeroHasNotSeen) {
    Session session = session_of("map = ['####', '#  #', '#  #', '@| .']");
    session.submit(travel_to({3, 0}));
    EXPECT_TRUE(said(session, "You know no way there."));
    EXPECT_EQ(session.game().turn, 1);
}

}  // namespace
}  // namespace naiad
