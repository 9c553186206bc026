#include "base/dice.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <map>

namespace naiad {
namespace {

constexpr int rolls = 60'000;

/// The share of the rolls that gave each result.
std::map<int, double> shares(auto roll) {
    Stream stream{1};
    Dice dice(stream);
    std::map<int, double> found;
    for (int count = 0; count < rolls; ++count) found[roll(dice)] += 1.0 / rolls;
    return found;
}

void expect_shares(const std::map<int, double>& found, const std::map<int, double>& wanted) {
    ASSERT_EQ(found.size(), wanted.size());
    for (const auto& [result, share] : wanted) EXPECT_NEAR(found.at(result), share, 0.01) << result;
}

/// Takes the first branch, and keeps the weights of each choice.
struct Witness final : Script {
    int choose_evenly(int count) override { return choose_weighted(std::vector<int>(count, 1)); }
    int choose_weighted(std::span<const int> weights) override {
        choices.emplace_back(weights.begin(), weights.end());
        return 0;
    }

    std::vector<std::vector<int>> choices;
};

TEST(Stream, GivesTheReferenceValuesOfSplitMix64) {
    Stream stream{0};
    EXPECT_EQ(stream.next(), 0xe220a8397b1dcdafU);
    EXPECT_EQ(stream.next(), 0x6e789e6aa1b965f4U);
    EXPECT_EQ(stream.next(), 0x06c45d188009454fU);
}

TEST(Stream, AForkDependsOnTheStreamAndTheLabel) {
    EXPECT_EQ(Stream{7}.fork(1).state, Stream{7}.fork(1).state);
    EXPECT_NE(Stream{7}.fork(1).state, Stream{7}.fork(2).state);
    EXPECT_NE(Stream{1}.fork(2).state, Stream{2}.fork(1).state);
}

TEST(Dice, RangesAreEvenAndIncludeBothEnds) {
    expect_shares(shares([](Dice& dice) { return dice.below(2); }), {{0, 0.5}, {1, 0.5}});
    expect_shares(shares([](Dice& dice) { return dice.die(2); }), {{1, 0.5}, {2, 0.5}});
    expect_shares(shares([](Dice& dice) { return dice.between(-2, 1); }),
                  {{-2, 0.25}, {-1, 0.25}, {0, 0.25}, {1, 0.25}});
}

TEST(Dice, SeveralAreSummed) {
    expect_shares(shares([](Dice& dice) { return dice.roll(2, 2); }), {{2, 0.25}, {3, 0.5}, {4, 0.25}});
    expect_shares(shares([](Dice& dice) { return dice.roll(3, 0) + dice.roll(0, 6); }), {{0, 1.0}});
}

TEST(Dice, AChanceHasItsOdds) {
    expect_shares(shares([](Dice& dice) { return dice.chance(3, 10) ? 1 : 0; }), {{0, 0.7}, {1, 0.3}});
}

TEST(Dice, WeightsDecideAndZeroNeverComesUp) {
    constexpr std::array options{0, 1, 0, 4};
    expect_shares(shares([&](Dice& dice) { return dice.weighted(options, std::identity{}); }), {{1, 0.2}, {4, 0.8}});
}

TEST(Dice, AShuffleGivesEveryOrderAlike) {
    const auto orders = shares([](Dice& dice) {
        std::array digits{1, 2, 3};
        dice.shuffle(digits);
        return 100 * digits[0] + 10 * digits[1] + digits[2];
    });
    constexpr double sixth = 1.0 / 6;
    expect_shares(orders, {{123, sixth}, {132, sixth}, {213, sixth}, {231, sixth}, {312, sixth}, {321, sixth}});
}

TEST(Dice, WhatIsCertainIsNotRolled) {
    Stream stream{5};
    Dice dice(stream);
    EXPECT_TRUE(dice.chance(3, 3));
    EXPECT_FALSE(dice.chance(-1, 3));
    EXPECT_EQ(dice.between(4, 4), 4);
    EXPECT_EQ(stream.state, 5U);
}

TEST(Dice, AScriptIsToldTheOddsAndLeavesTheStreamAlone) {
    Stream stream{5};
    Witness witness;
    Dice dice(stream, &witness);
    EXPECT_EQ(dice.die(3), 1);
    EXPECT_TRUE(dice.chance(2, 7));
    EXPECT_EQ(dice.weighted(std::array{4, 9}, std::identity{}), 4);
    EXPECT_EQ(witness.choices, (std::vector<std::vector<int>>{{1, 1, 1}, {2, 5}, {4, 9}}));
    EXPECT_EQ(stream.state, 5U);
}

TEST(ChanceRun, LeavesTheMainDiceAfterItsFirstSuccess) {
    Stream stream{5};
    Witness witness;
    Dice main(stream, &witness);
    Dice detail(stream);
    ChanceRun run(main, detail);
    for (int count = 0; count < 10; ++count) run.chance(1, 4);
    EXPECT_EQ(witness.choices.size(), 1U);
}

}  // namespace
}  // namespace naiad
