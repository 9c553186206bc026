#include "session/fair/matching.hpp"

#include <gtest/gtest.h>

#include <map>

namespace naiad {
namespace {

TEST(Matching, EachComesInProportionToTheProductOfItsWeights) {
    const std::vector<std::vector<int>> weights{{1, 2, 3}, {4, 1, 0}};
    const std::map<std::vector<int>, double> products{{{0, 1}, 1}, {{1, 0}, 8}, {{2, 0}, 12}, {{2, 1}, 3}};
    constexpr int draws = 4000;
    std::map<std::vector<int>, double> counts;
    Stream stream{1};
    for (int count = 0; count < draws; ++count) ++counts[draw_matching(weights, stream).value()];
    ASSERT_EQ(counts.size(), products.size());
    for (const auto& [columns, product] : products) EXPECT_NEAR(counts[columns] / draws, product / 24, 0.03);
}

TEST(Matching, FindsTheOnlyOneOrSaysThatThereIsNone) {
    Stream stream{1};
    EXPECT_EQ(draw_matching({{9, 9, 1}, {9, 1, 0}, {1, 0, 0}}, stream), (std::vector{2, 1, 0}));
    EXPECT_EQ(draw_matching({{1, 0}, {1, 0}}, stream), std::nullopt);
}

}  // namespace
}  // namespace naiad
