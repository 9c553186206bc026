#include <gtest/gtest.h>

#include "support/sessions.hpp"

namespace naiad {
namespace {

TEST(Explore, SearchesOnlyWhenAskedAgain) {
    Session session = session_of("map = '@#####'");
    session.submit({.verb = Verb::explore});
    EXPECT_TRUE(said(session, "Explore again to search"));
    const int explored_on = session.game().turn;
    EXPECT_LE(explored_on, 6);

    session.submit({.verb = Verb::explore});
    EXPECT_TRUE(said(session, "You have found no hidden way."));
    EXPECT_GE(session.game().turn, explored_on + 2 * 15);
}

TEST(Explore, DoesNotSearchWhereTheWayDownIsKnown) {
    Session session = session_of("map = '@##>'");
    session.submit({.verb = Verb::explore});
    const int explored_on = session.game().turn;
    session.submit({.verb = Verb::explore});
    EXPECT_TRUE(said(session, "Any more is hidden"));
    EXPECT_EQ(session.game().turn, explored_on);
}

TEST(Explore, FindsADoorThatIsHiddenInAWall) {
    Session session = session_of("room = [5, 3]\nplace = {at = [3, 0], feature = 'secret door'}");
    for (int round = 0; round < 5 && !said(session, "You find a hidden door."); ++round)
        session.submit({.verb = Verb::explore});
    EXPECT_EQ(session.game().level.terrain(scene_centre + Point{3, 0}), Terrain::closed_door);
}

TEST(Explore, StepsRoundAMonsterOrSaysThatItIsInTheWay) {
    Session open =
        session_of("room = [9, 3]\nplace = [{at = [1, 0], monster = 'yellow mold'}, {at = [3, 0], items = 'mace'}]");
    open.submit({.verb = Verb::explore});
    EXPECT_EQ(hero_offset(open), (Point{3, 0}));

    Session narrow = session_of("map = '@####'\nplace = {at = [1, 0], monster = 'yellow mold'}");
    narrow.submit({.verb = Verb::explore});
    EXPECT_TRUE(said(narrow, "The yellow mold is in the way."));
}

TEST(Explore, StopsAtAnItemEvenWhereThereIsMoreToRead) {
    Session session = session_of("room = [9, 3]\nplace = {at = [2, 0], feature = 'grave', items = 'bell'}");
    session.submit({.verb = Verb::explore});
    EXPECT_TRUE(said(session, "You see here a bell."));
}

TEST(Explore, TakesNoWayThatIsTooTightForTheLoad) {
    constexpr std::string_view slanting = "map = \"@# \\n  #\"\nhero.str = 18\nhero.con = 18\n";
    Session light = session_of(slanting);
    light.submit({.verb = Verb::explore});
    EXPECT_EQ(hero_square(light) - hero_square(session_of(slanting)), (Point{2, 1}));

    Session laden = session_of(std::string(slanting) + "hero.carrying = ['plate mail', 'plate mail']");
    laden.submit({.verb = Verb::explore});
    EXPECT_TRUE(said(laden, "Explored"));
    EXPECT_FALSE(said(laden, "wedges you"));
}

TEST(Explore, EndsAtTheLockedDoorThatMayLeadOn) {
    Session session = session_of("room = [5, 3]\nplace = [{at = [3, 0], feature = 'locked door'}]");
    session.submit({.verb = Verb::explore});
    session.submit({.verb = Verb::move, .direction = Direction::west});
    session.submit({.verb = Verb::explore});
    EXPECT_TRUE(said(session, "up to the locked door 1 east.  Kick or unlock it"));
    EXPECT_EQ(hero_offset(session), (Point{2, 0}));
}

TEST(Explore, StopsWellBeforeAMonsterThatItHasSeenFromAfar) {
    Session session = session_of(
        "room = [31, 3]\nplace = [{at = [15, 0], monster = 'brown pudding'}, {at = [14, 1], items = 'mace'}]");
    session.submit({.verb = Verb::explore});
    EXPECT_TRUE(said(session, "You stop for a brown pudding."));
    EXPECT_GE(session.view().monsters.front().at.x - hero_square(session).x, 4);
}

TEST(Explore, IgnoresTheHerosOwnChainWhichLeavesNoTrail) {
    Session session = session_of("map = '@########'\ndo = ['read a']\nhero.carrying = ['scroll of punishment']");
    session.submit({.verb = Verb::explore});
    EXPECT_TRUE(said(session, "Explored"));
    const View view = session.view();
    EXPECT_EQ(std::ranges::count(view.map.squares, '_', &Cell::symbol), 1);
}

}  // namespace
}  // namespace naiad
