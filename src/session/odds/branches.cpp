#include "session/odds/branches.hpp"

#include <algorithm>
#include <numeric>

namespace naiad {
namespace {

constexpr std::size_t most_rolls = 1000;
constexpr int widest_roll = 100'000;

/// The first possible branch from `first` on, or the number of branches.
std::size_t next_possible(const std::vector<int>& weights, std::size_t first) {
    while (first < weights.size() && weights[first] <= 0) ++first;
    return first;
}

}  // namespace

int Branches::choose_evenly(int count) {
    if (depth_ < path_.size()) return static_cast<int>(path_[depth_++].taken);
    if (count > widest_roll) throw TooManyBranches{};
    return choose_weighted(std::vector<int>(count, 1));
}

int Branches::choose_weighted(std::span<const int> weights) {
    if (depth_ == path_.size()) {
        if (depth_ == most_rolls) throw TooManyBranches{};
        path_.push_back(
            {.weights = {weights.begin(), weights.end()}, .total = std::reduce(weights.begin(), weights.end())});
        take(depth_, next_possible(path_.back().weights, 0));
    }
    return static_cast<int>(path_[depth_++].taken);
}

void Branches::take(std::size_t depth, std::size_t branch) {
    Fork& fork = path_[depth];
    const bool same_chance = branch > 0 && fork.weights[branch] == fork.weights[fork.taken];
    fork.taken = branch;
    if (!same_chance)
        fork.chance = (depth == 0 ? certainty_ : path_[depth - 1].chance) * Fraction(fork.weights[branch], fork.total);
}

const Fraction& Branches::chance() const { return path_.empty() ? certainty_ : path_.back().chance; }

std::vector<std::size_t> Branches::path() const {
    std::vector<std::size_t> taken;
    taken.reserve(path_.size());
    for (const Fork& fork : path_) taken.push_back(fork.taken);
    return taken;
}

bool Branches::advance() {
    depth_ = 0;
    for (; !path_.empty(); path_.pop_back()) {
        const std::size_t branch = next_possible(path_.back().weights, path_.back().taken + 1);
        if (branch == path_.back().weights.size()) continue;
        take(path_.size() - 1, branch);
        return true;
    }
    return false;
}

}  // namespace naiad
