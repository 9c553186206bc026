// All chance in the game. Each call states its odds, so that a script can walk every branch instead of rolling.
//
// Roll once per expression: g++ and clang evaluate arguments in opposite orders.
#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <iterator>
#include <span>
#include <utility>
#include <vector>

namespace naiad {

/// SplitMix64: a whole generator in one word, which keeps a game cheap to copy and the same on every platform.
struct Stream {
    std::uint64_t state = 0;

    constexpr std::uint64_t next() {
        state += 0x9e3779b97f4a7c15U;
        std::uint64_t mixed = (state ^ (state >> 30U)) * 0xbf58476d1ce4e5b9U;
        mixed = (mixed ^ (mixed >> 27U)) * 0x94d049bb133111ebU;
        return mixed ^ (mixed >> 31U);
    }

    /// An unrelated stream, always the same for the same stream and label.
    constexpr Stream fork(std::uint64_t label) const { return {Stream{Stream{state}.next() ^ label}.next()}; }

    static void fields(auto& self, auto&& visit) { visit("state", self.state); }
};

/// Decides in place of a stream.
class Script {
public:
    virtual ~Script() = default;
    /// One of `count` equally likely branches, from 0.
    virtual int choose_evenly(int count) = 0;
    /// The index of a branch whose weight is not 0.
    virtual int choose_weighted(std::span<const int> weights) = 0;
};

struct Chance {
    int wins = 0;
    int out_of = 1;

    bool operator==(const Chance&) const = default;

    static void fields(auto& self, auto&& visit) {
        visit("wins", self.wins);
        visit("out_of", self.out_of);
    }
};

/// `count` dice of `sides` sides, as in 2d6.
struct DiceRoll {
    int count = 0;
    int sides = 0;
};

class Dice {
public:
    explicit Dice(Stream& stream, Script* script = nullptr) : stream_(&stream), script_(script) {}

    /// 0 to `count` - 1.
    int below(int count) {
        if (count <= 1) return 0;
        if (script_ != nullptr) return scripted_number(count);
        return static_cast<int>(((stream_->next() >> 32U) * static_cast<std::uint64_t>(count)) >> 32U);
    }

    /// 1 to `sides`.
    int die(int sides) { return 1 + below(sides); }
    int between(int low, int high) { return low + below(high - low + 1); }

    int roll(int count, int sides) {
        int sum = 0;
        for (int index = 0; index < count && sides > 0; ++index) sum += die(sides);
        return sum;
    }
    int roll(DiceRoll dice) { return roll(dice.count, dice.sides); }

    bool chance(int wins, int out_of) {
        if (wins <= 0) return false;
        if (wins >= out_of) return true;
        if (script_ != nullptr) return scripted_chance(wins, out_of);
        return below(out_of) < wins;
    }
    bool chance(Chance odds) { return chance(odds.wins, odds.out_of); }

    /// One of the options, all equally likely. There must be one.
    decltype(auto) pick(auto&& options) { return options[below(static_cast<int>(std::size(options)))]; }

    /// One of the options, by weight. Some weight must be above 0.
    const auto& weighted(const auto& options, auto weight_of) {
        if (script_ != nullptr) [[unlikely]] {
            std::vector<int> weights;
            weights.reserve(std::size(options));
            for (const auto& option : options) weights.push_back(std::invoke(weight_of, option));
            return options[script_->choose_weighted(weights)];
        }
        int total = 0;
        for (const auto& option : options) total += std::invoke(weight_of, option);
        int left = below(total);
        auto chosen = std::begin(options);
        while ((left -= std::invoke(weight_of, *chosen)) >= 0) ++chosen;
        return *chosen;
    }
    const auto& weighted(const auto& options) {
        return weighted(options, [](const auto& option) { return option.weight; });
    }

    void shuffle(auto&& things) {
        for (int left = static_cast<int>(std::size(things)); left > 1; --left) {
            std::swap(things[left - 1], things[below(left)]);
        }
    }

private:
    // Apart, so that a rule need not keep its registers safe for a call that a game in play never makes.
    [[gnu::cold, gnu::noinline]] int scripted_number(int count) { return script_->choose_evenly(count); }
    [[gnu::cold, gnu::noinline]] bool scripted_chance(int wins, int out_of) {
        return script_->choose_weighted(std::array{wins, out_of - wins}) == 0;
    }

    Stream* stream_;
    Script* script_;
};

/// A long run of independent chances, such as one for every square of a flood. Only the rolls up to the first
/// success use the main dice, so a script meets one branch per roll instead of every combination.
class ChanceRun {
public:
    ChanceRun(Dice& main, Dice& detail) : main_(&main), detail_(&detail) {}

    bool chance(int wins, int out_of) {
        const bool success = (succeeded_ ? detail_ : main_)->chance(wins, out_of);
        succeeded_ = succeeded_ || success;
        return success;
    }

private:
    Dice* main_;
    Dice* detail_;
    bool succeeded_ = false;
};

}  // namespace naiad
