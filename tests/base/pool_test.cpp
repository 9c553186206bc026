#include "base/pool.hpp"

#include <gtest/gtest.h>

namespace naiad {
namespace {

struct Pebble {
    Id<Pebble> id;
    Presence presence = Presence::vacant;
    int weight = 0;
};

std::vector<int> weights(const Pool<Pebble>& pool) {
    std::vector<int> found;
    for (const Pebble& pebble : pool) found.push_back(pebble.weight);
    return found;
}

Pool<Pebble> pool_of(int count) {
    Pool<Pebble> pool;
    for (int weight = 1; weight <= count; ++weight) pool.add({.weight = weight});
    return pool;
}

TEST(Pool, TheDefaultIdNamesNothing) {
    EXPECT_FALSE(Id<Pebble>{});
    EXPECT_EQ(pool_of(3).find({}), nullptr);
    EXPECT_EQ(pool_of(3).find(Id<Pebble>::of(3, 0)), nullptr);
}

TEST(Pool, ThingsStayPutAsItGrows) {
    Pool<Pebble> pool;
    const Pebble& first = pool.add({.weight = 7});
    for (int count = 0; count < 5000; ++count) pool.add({});
    EXPECT_EQ(pool.find(first.id), &first);
}

TEST(Pool, ADestroyedThingIsReadableAndKeepsItsSlotUntilReclaimed) {
    Pool<Pebble> pool = pool_of(2);
    Pebble& first = pool.slot(0);
    pool.destroy(first);
    pool.add({.weight = 3});
    EXPECT_EQ(pool.find(first.id), nullptr);
    EXPECT_EQ(first.weight, 1);
    EXPECT_EQ(weights(pool), (std::vector{2, 3}));
}

TEST(Pool, AnOldIdDoesNotNameTheSlotsNextTenant) {
    Pool<Pebble> pool = pool_of(1);
    const Id<Pebble> old = pool.slot(0).id;
    pool.destroy(pool[old]);
    pool.reclaim();
    const Id<Pebble> next = pool.add({}).id;
    EXPECT_EQ(next.slot(), old.slot());
    EXPECT_EQ(pool.find(old), nullptr);
    EXPECT_NE(pool.find(next), nullptr);
}

TEST(Pool, FillsItsLowestVacancyFirst) {
    Pool<Pebble> pool = pool_of(4);
    pool.destroy(pool.slot(2));
    pool.destroy(pool.slot(0));
    pool.reclaim();
    for (const int weight : {5, 6, 7}) pool.add({.weight = weight});
    EXPECT_EQ(weights(pool), (std::vector{5, 2, 6, 4, 7}));
}

TEST(Pool, AWalkSkipsWhatIsDestroyedAndMeetsWhatIsAdded) {
    Pool<Pebble> pool = pool_of(3);
    std::vector<int> met;
    for (const Pebble& pebble : pool) {
        met.push_back(pebble.weight);
        if (pebble.weight != 1) continue;
        pool.destroy(pool.slot(1));
        pool.add({.weight = 9});
    }
    EXPECT_EQ(met, (std::vector{1, 3, 9}));
}

TEST(Pool, ACopyGoesItsOwnWayAndForgetsWhatItHeld) {
    const Pool<Pebble> original = pool_of(2);
    Pool<Pebble> copy = pool_of(40);
    copy = original;
    copy.slot(0).weight = 8;
    copy.add({.weight = 9});
    EXPECT_EQ(weights(copy), (std::vector{8, 2, 9}));
    EXPECT_EQ(weights(original), (std::vector{1, 2}));
}

TEST(Pool, ASmallerOneLeavesNothingOfWhatItReplaces) {
    Pool<Pebble> pool = pool_of(500);
    const Pool<Pebble> small = pool_of(2);
    pool = small;
    EXPECT_EQ(weights(pool), (std::vector{1, 2}));
    pool.add({.weight = 9});
    EXPECT_EQ(weights(pool), (std::vector{1, 2, 9}));
}

}  // namespace
}  // namespace naiad
