// Walks every way in which the dice can fall, by playing the same command again and again.
#pragma once

#include <exception>
#include <span>
#include <vector>

#include "base/dice.hpp"
#include "session/odds/fraction.hpp"

namespace naiad {

/// Thrown when there are too many ways to walk them all.
struct TooManyBranches : std::exception {};

/// Hand it to the rules as their script, and call `advance` after each run.
class Branches final : public Script {
public:
    int choose_evenly(int count) override;
    int choose_weighted(std::span<const int> weights) override;

    /// Of the run that has just ended.
    const Fraction& chance() const;
    /// The branch that it took at each fork.
    std::vector<std::size_t> path() const;
    /// Turns to the next way. Returns false if there is none.
    bool advance();

private:
    struct Fork {
        std::vector<int> weights;
        int total = 0;
        std::size_t taken = 0;
        Fraction chance;  // of the whole path up to and including this choice
    };

    void take(std::size_t depth, std::size_t branch);

    std::vector<Fork> path_;
    std::size_t depth_ = 0;
    Fraction certainty_{1};
};

/// Calls `run` with the branches as the script, once for every way. Returns false if those are more than `most`.
bool walk_all(int most, auto&& run) {
    try {
        Branches branches;
        do {
            if (--most < 0) return false;
            run(branches);
        } while (branches.advance());
        return true;
    } catch (const TooManyBranches&) {
        return false;
    }
}

}  // namespace naiad
