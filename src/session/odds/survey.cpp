#include "session/odds/survey.hpp"

#include <algorithm>
#include <set>
#include <stdexcept>
#include <utility>

#include "session/odds/branches.hpp"
#include "session/odds/chain.hpp"

namespace naiad {
namespace {

constexpr int most_branches = 100'000;
constexpr std::size_t most_states = 200;
constexpr std::size_t most_portraits = 500;
constexpr int most_tries_in_a_run = 400;
// In the units of a `Meter`.
constexpr std::int64_t work_for_walking = 20'000'000;
constexpr std::int64_t work_in_all = 50'000'000;
/// Far from the seeds of the walks, so that the sample is a second opinion.
constexpr std::uint64_t first_sample_seed = 1'000'000;

struct TooMuchWork : std::exception {};

/// Numbers the states of a chain in the order in which they turn up.
class States {
public:
    std::size_t number_of(const Carryover& carryover) {
        const auto [entry, fresh] = numbers_.try_emplace(carryover.key(), found_.size());
        if (fresh) found_.push_back(carryover);
        if (found_.size() > most_states) throw TooManyBranches{};
        return entry->second;
    }

    std::size_t size() const { return found_.size(); }
    Carryover operator[](std::size_t number) const { return found_[number]; }

private:
    std::map<std::uint64_t, std::size_t> numbers_;
    std::vector<Carryover> found_;
};

void check_total(const std::map<Transition, Fraction>& transitions) {
    Fraction total;
    for (const auto& [transition, chance] : transitions) total += chance;
    if (total != 1) throw std::logic_error("the chances of a try add up to " + fraction_text(total));
}

const Scene& draw_scene(const Enquiry& enquiry, std::uint64_t seed) {
    constexpr std::int64_t steps = std::int64_t{1} << 32U;
    Fraction left(static_cast<std::int64_t>(Stream{seed}.next() >> 32U), steps);
    for (const Possibility& possibility : enquiry.possibilities) {
        left -= possibility.weight;
        if (left < 0) return possibility.scene;
    }
    return enquiry.possibilities.back().scene;
}

}  // namespace

Meter Survey::meter(std::int64_t most_work) {
    return [this, most_work](std::int64_t work) {
        work_ += work;
        if (work_ > most_work) throw TooMuchWork{};
    };
}

void Survey::portray(const Trial& trial, const Verdict& verdict, double weight) {
    if (enquiry_.goal || (portraits_.size() >= most_portraits && !portraits_.contains(verdict.outcome))) return;
    portraits_[verdict.outcome].add(trial.start(), trial.last_run().game, weight);
}

const Portrait* Survey::portrait(const std::string& outcome) const {
    return portraits_.contains(outcome) ? &portraits_.at(outcome) : nullptr;
}

void Survey::walk_possibility(const Possibility& possibility, std::uint64_t seed, Walk& walk) {
    Trial trial(enquiry_, possibility.scene, seed, meter(work_for_walking));
    States states;
    states.number_of(trial.first_carryover());
    Chain chain;
    while (chain.size() < states.size()) {
        const Carryover carryover = states[chain.size()];
        auto& transitions = chain.emplace_back();
        Branches branches;
        do {
            if (++walk.branches > most_branches) throw TooManyBranches{};
            Verdict verdict = trial.attempt(carryover, &branches);
            if (chain.size() == 1 && seed == 1) portray(trial, verdict, branches.chance().convert_to<double>());
            Transition transition{.labels = std::move(verdict.labels)};
            if (verdict.next) transition.to = states.number_of(*verdict.next);
            transitions[transition] += branches.chance();
        } while (branches.advance());
        check_total(transitions);
    }
    for (const auto& [label, chance] : chances_of_labels(chain)) walk.chances[label] += possibility.weight * chance;
    const std::optional<Fraction> tries = expected_tries(chain);
    walk.tries = tries && walk.tries ? std::optional(*walk.tries + possibility.weight * *tries) : std::nullopt;
}

std::optional<Walk> Survey::walk(std::uint64_t seed) {
    Walk walk{.tries = Fraction{}};
    try {
        for (const Possibility& possibility : enquiry_.possibilities) walk_possibility(possibility, seed, walk);
    } catch (const TooManyBranches&) {
        return std::nullopt;
    } catch (const TooMuchWork&) {
        return std::nullopt;
    }
    return walk;
}

void Survey::sample_one_run() {
    const std::uint64_t seed = first_sample_seed + static_cast<std::uint64_t>(sample_.runs);
    Trial trial(enquiry_, draw_scene(enquiry_, seed), seed, meter(work_in_all));
    std::set<Label> met;
    std::optional<Carryover> carryover = trial.first_carryover();
    int tries = 0;
    for (; carryover && tries < most_tries_in_a_run; ++tries) {
        Verdict verdict = trial.attempt(*carryover, nullptr);
        if (tries == 0) portray(trial, verdict, 1e-6);  // the walk's weights settle the wording, if there was a walk
        met.insert(verdict.labels.begin(), verdict.labels.end());
        carryover = std::move(verdict.next);
    }
    ++sample_.runs;
    sample_.runs_cut += carryover ? 1 : 0;
    sample_.tries += tries;
    sample_.tries_squared += static_cast<double>(tries) * tries;
    for (const Label& label : met) {
        ++sample_.hits[label];
        if (carryover) ++sample_.hits_when_cut[label];
    }
}

void Survey::sample_until(int runs, int tries) {
    try {
        while (sample_.runs < runs && sample_.tries < tries) {
            sample_one_run();
            if (!progress_) continue;
            progress_(std::min(1.0, std::max({1.0 * sample_.runs / runs, 1.0 * sample_.tries / tries,
                                              static_cast<double>(work_) / work_in_all})));
        }
    } catch (const TooMuchWork&) {
        return;  // the interval shows how few runs there were
    }
}

}  // namespace naiad
