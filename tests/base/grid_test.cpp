#include "base/grid.hpp"

#include <gtest/gtest.h>

#include "base/dice.hpp"

namespace naiad {
namespace {

std::vector<Point> squares_visited(auto&& walk) {
    std::vector<Point> squares;
    walk([&](Point at) { squares.push_back(at); });
    return squares;
}

TEST(SquareSet, EveryWayOfListingItAgrees) {
    Stream stream{1};
    Dice dice(stream);
    SquareSet set;
    whole_map.for_each([&](Point at) { set.set(at, dice.chance(1, 3)); });
    const auto members_of = [&](Area area) {
        std::vector<Point> squares = squares_visited([&](auto visit) { area.for_each(visit); });
        std::erase_if(squares, [&](Point at) { return !set.has(at); });
        return squares;
    };
    const std::vector<Point> all = members_of(whole_map);
    EXPECT_TRUE(squares_visited([&](auto visit) { set.for_each(visit); }) == all);
    ASSERT_EQ(set.size(), all.size());
    for (std::size_t index = 0; index < all.size(); ++index) ASSERT_TRUE(set[index] == all[index]) << index;
    whole_map.for_each([&](Point centre) {
        const int radius = dice.below(29);
        const std::vector<Point> near = members_of(around(centre, radius));
        ASSERT_TRUE(squares_visited([&](auto visit) { set.for_each_around(centre, radius, visit); }) == near);
        ASSERT_TRUE(squares_visited([&](auto visit) { set.for_each_in(around(centre, radius), visit); }) == near);
    });
}

}  // namespace
}  // namespace naiad
