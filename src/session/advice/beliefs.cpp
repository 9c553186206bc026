#include "session/advice/beliefs.hpp"

#include <algorithm>
#include <cmath>

namespace naiad {
namespace {

constexpr double price_of_harm = 1e-8;
constexpr double price_of_a_try = 1e-10;
constexpr double settled = 1e-13;
constexpr int most_sweeps = 20'000;
constexpr std::size_t most_beliefs = 500;
// Beliefs that agree to this many parts are one, and so are states whose prospects do.
constexpr double parts_of_a_belief = 1e3;
constexpr double parts_of_a_value = 1e6;

struct Edge {
    std::size_t heard = 0;
    std::size_t to = 0;
    double chance = 0;
};

/// One tactic, from one node.
struct Move {
    double reward = 0;
    std::vector<Edge> edges;

    double worth(const std::vector<double>& values) const {
        double sum = reward;
        for (const Edge& edge : edges) sum += edge.chance * values[edge.to];
        return sum;
    }
};

using Graph = std::vector<std::vector<Move>>;  // by node and tactic
using Belief = std::map<std::size_t, double>;  // the chance of each state

/// Of the best play from each node. Stopping is worth nothing.
std::vector<double> values_of(const Graph& graph) {
    std::vector<double> values(graph.size());
    double change = 1;
    for (int sweep = 0; sweep < most_sweeps && change > settled; ++sweep) {
        change = 0;
        for (std::size_t node = graph.size(); node-- > 0;) {
            const double before = values[node];
            for (const Move& move : graph[node]) values[node] = std::max(values[node], move.worth(values));
            change = std::max(change, values[node] - before);
        }
    }
    return values;
}

class Thinker {
public:
    Thinker(const Model& model, double price_of_death) : model_(model), price_of_death_(price_of_death) {
        sort_states();
        Belief first;
        for (const auto& [state, weight] : model.starts) first[state] += weight.convert_to<double>();
        number_of(first);
        while (graph_.size() < beliefs_.size()) {
            const Belief belief = beliefs_[graph_.size()];
            std::vector<Move> moves;
            for (std::size_t tactic = 0; tactic < model.turnouts.front().size(); ++tactic)
                moves.push_back(move_from(belief, tactic));
            graph_.push_back(std::move(moves));
        }
    }

    const Graph& graph() const { return graph_; }

private:
    double reward_of(const Turnout& turnout) const {
        return (turnout.wins ? 1 : 0) - price_of_death_ * turnout.hazards[Hazard::death] -
               price_of_harm * turnout.hazards[Hazard::harm] - price_of_a_try;
    }

    /// States that a hero who could see them would have no use for telling apart, such as a rock cursed and not, are of
    /// one sort. Without that there would be no end of beliefs about what does not matter.
    void sort_states() {
        Graph seen;
        for (const std::vector<std::vector<Turnout>>& state : model_.turnouts) {
            std::vector<Move>& moves = seen.emplace_back();
            for (const std::vector<Turnout>& turnouts : state) {
                Move& move = moves.emplace_back();
                for (const Turnout& turnout : turnouts) {
                    move.reward += turnout.share * reward_of(turnout);
                    if (turnout.to) move.edges.push_back({.to = *turnout.to, .chance = turnout.share});
                }
            }
        }
        const std::vector<double> values = values_of(seen);
        std::map<std::vector<std::int64_t>, std::size_t> numbers;
        for (const std::vector<Move>& moves : seen) {
            std::vector<std::int64_t> worths;
            worths.reserve(moves.size());
            for (const Move& move : moves) worths.push_back(std::llround(move.worth(values) * parts_of_a_value));
            sorts_.push_back(numbers.try_emplace(worths, numbers.size()).first->second);
        }
    }

    /// Nothing once there are too many.
    std::optional<std::size_t> number_of(const Belief& belief) {
        std::map<std::size_t, double> by_sort;
        for (const auto& [state, chance] : belief) by_sort[sorts_[state]] += chance;
        std::map<std::size_t, std::int64_t> key;
        for (const auto& [sort, chance] : by_sort) {
            if (const std::int64_t parts = std::llround(chance * parts_of_a_belief); parts > 0) key[sort] = parts;
        }
        if (beliefs_.size() == most_beliefs && !numbers_.contains(key)) return std::nullopt;
        const auto [entry, is_new] = numbers_.try_emplace(key, beliefs_.size());
        if (is_new) beliefs_.push_back(belief);
        return entry->second;
    }

    Move move_from(const Belief& belief, std::size_t tactic) {
        Move move;
        std::map<std::size_t, Belief> by_hearing;
        for (const auto& [state, chance] : belief) {
            for (const Turnout& turnout : model_.turnouts[state][tactic]) {
                move.reward += chance * turnout.share * reward_of(turnout);
                if (turnout.to) by_hearing[turnout.heard][*turnout.to] += chance * turnout.share;
            }
        }
        for (auto& [heard, next] : by_hearing) {
            double total = 0;
            for (const auto& [state, chance] : next) total += chance;
            if (total == 0) continue;
            for (auto& [state, chance] : next) chance /= total;
            if (const std::optional<std::size_t> to = number_of(next)) move.edges.push_back({heard, *to, total});
        }
        return move;
    }

    const Model& model_;
    double price_of_death_;
    std::vector<std::size_t> sorts_;  // by state
    std::map<std::map<std::size_t, std::int64_t>, std::size_t> numbers_;
    std::vector<Belief> beliefs_;
    Graph graph_;
};

}  // namespace

std::vector<Decision> best_decisions(const Model& model, double price_of_death) {
    const Thinker thinker(model, price_of_death);
    const Graph& graph = thinker.graph();
    const std::vector<double> values = values_of(graph);
    std::vector<std::size_t> reached;
    const auto step_for = [&](std::size_t node) -> Onward {
        if (values[node] <= 0) return std::nullopt;
        if (std::ranges::find(reached, node) == reached.end()) reached.push_back(node);
        return std::ranges::find(reached, node) - reached.begin();
    };
    step_for(0);
    std::vector<Decision> decisions;
    while (decisions.size() < reached.size()) {
        const std::vector<Move>& moves = graph[reached[decisions.size()]];
        const auto best = std::ranges::max_element(moves, {}, [&](const Move& move) { return move.worth(values); });
        Decision& decision = decisions.emplace_back(Decision{.tactic = static_cast<std::size_t>(best - moves.begin())});
        for (const Edge& edge : best->edges) decision.onward[edge.heard] = step_for(edge.to);
    }
    return decisions;
}

}  // namespace naiad
