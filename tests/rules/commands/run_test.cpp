// Steps, runs and travel.
#include <gtest/gtest.h>

#include "support/sessions.hpp"

namespace naiad {
namespace {

Point after(std::string_view scene, const Command& command) {
    Session session = session_of(scene);
    session.submit(command);
    return hero_offset(session);
}

Command eastward(Verb verb, int count = 0) { return {.verb = verb, .direction = Direction::east, .count = count}; }

Command travel_to(Point offset) { return {.verb = Verb::travel, .target = scene_centre + offset}; }

TEST(Step, TakesATurnButBumpingAWallTakesNone) {
    EXPECT_EQ(session_of("do = ['move northwest']").game().turn, 2);
    EXPECT_EQ(hero_offset(session_of("do = ['move northwest']")), (Point{-1, -1}));
    EXPECT_EQ(session_of("room = [1, 1]\ndo = ['move east']").game().turn, 1);
}

TEST(Step, PushesABoulderUntilItMeetsTheWall) {
    const SceneRun run = run_text("map = '@`.|'\ndo = ['move east', 'move east']\nhero.carrying = ['plate mail']");
    EXPECT_EQ(hero_offset(run), (Point{1, 0}));
    EXPECT_EQ(pile_at(run, {2, 0}).at(0).kind, ItemKind::boulder);
    EXPECT_TRUE(said(run, "but in vain."));
}

TEST(Step, SqueezesPastABoulderWithNextToNothingInThePack) {
    EXPECT_EQ(hero_offset(run_text("map = '@`|'\ndo = ['move east']")), (Point{1, 0}));
}

TEST(Step, IsBeyondTheOverloaded) {
    EXPECT_EQ(hero_offset(run_text("do = ['move east']\nhero.carrying = ['200 rocks']")), Point{});
}

TEST(Step, RepeatsWithACount) { EXPECT_EQ(after("", eastward(Verb::move, 3)), (Point{3, 0})); }

TEST(Run, CrossesARoomAtATurnAStep) {
    Session session = session_of("");
    session.submit(eastward(Verb::run));
    EXPECT_EQ(hero_offset(session), (Point{7, 0}));
    EXPECT_EQ(session.game().turn, 8);
}

TEST(Run, StopsOnItemsFeaturesAndDoorways) {
    EXPECT_EQ(after("place = {at = [3, 0], items = ['dagger']}", eastward(Verb::run)), (Point{3, 0}));
    EXPECT_EQ(after("place = {at = [3, 0], feature = 'fountain'}", eastward(Verb::run)), (Point{3, 0}));
    EXPECT_EQ(after("place = {at = [3, 0], feature = 'doorway'}", eastward(Verb::run)), (Point{3, 0}));
}

TEST(Run, StopsShortOfWaterBouldersAndMonsters) {
    EXPECT_EQ(after("place = {at = [3, 0], feature = 'pool'}", eastward(Verb::run)), (Point{2, 0}));
    EXPECT_EQ(after("place = {at = [3, 0], items = ['boulder']}", eastward(Verb::run)), (Point{2, 0}));
    EXPECT_EQ(after("place = {at = [3, 0], monster = 'brown mold'}", eastward(Verb::run)), (Point{2, 0}));
}

TEST(Run, FollowsACorridorToItsEnd) {
    EXPECT_EQ(after("map = ['@###', '   #', ' ###']", eastward(Verb::run)), (Point{1, 2}));
}

TEST(Run, OnlyARushStopsAtAForkOrBesideAnItem) {
    constexpr std::string_view fork = "map = ['@######', '   #', '   #']";
    EXPECT_EQ(after(fork, eastward(Verb::run)), (Point{6, 0}));
    EXPECT_EQ(after(fork, eastward(Verb::rush)), (Point{3, 0}));
    constexpr std::string_view item = "place = {at = [4, 1], items = ['dagger']}";
    EXPECT_EQ(after(item, eastward(Verb::run)), (Point{7, 0}));
    EXPECT_EQ(after(item, eastward(Verb::rush)), (Point{3, 0}));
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
