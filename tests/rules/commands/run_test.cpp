#include <gtest/gtest.h>

#include "support/sessions.hpp"
#include "support/short_scenes.hpp"

namespace naiad {
namespace {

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

}  // namespace
}  // namespace naiad
