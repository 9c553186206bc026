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

}  // namespace
}  // namespace naiad
