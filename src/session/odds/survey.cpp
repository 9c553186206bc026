#include "session/odds/survey.hpp"

#include <algorithm>
#include <cmath>
#include <set>
#include <stdexcept>
#include <utility>

#include "session/odds/branches.hpp"
#include "session/odds/chain.hpp"

namespace naiad {
namespace {

constexpr std::size_t most_states = 200;
constexpr std::size_t most_portraits = 500;

struct TooMuchWork : std::exception {};

/// Walks the narrow rolls. A wide one is seldom more than a duration, and is left to the seed.
class NarrowRolls final : public Script {
public:
    NarrowRolls(Branches& branches, std::uint64_t seed) : branches_(branches), stream_{seed} {}

    int choose_evenly(int count) override {
        constexpr int widest = 30;
        if (count > widest) return Dice(stream_).below(count);
        widen(count);
        return branches_.choose_evenly(count);
    }
    int choose_weighted(std::span<const int> weights) override {
        widen(std::ssize(weights));
        return branches_.choose_weighted(weights);
    }

private:
    /// One path that forks as often as a new monster's tells that the rest are not worth beginning.
    void widen(std::int64_t forks) {
        constexpr std::int64_t widest_tree = 20'000;
        width_ *= forks;
        if (width_ > widest_tree) throw TooManyBranches{};
    }

    std::int64_t width_ = 1;
    Branches& branches_;
    Stream stream_;
};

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

}  // namespace

Lottery::Lottery(const Enquiry& enquiry) : enquiry_(enquiry) {
    Fraction sum;
    for (const Possibility& possibility : enquiry.possibilities) {
        sum += possibility.weight;
        bounds_.push_back(static_cast<std::uint64_t>(std::ldexp(sum.convert_to<double>(), 32)));
    }
}

const Possibility& Lottery::draw(std::uint64_t seed) const {
    const auto bound = std::ranges::upper_bound(bounds_, Stream{seed}.next() >> 32U);
    return bound == bounds_.end() ? enquiry_.possibilities.back() : enquiry_.possibilities[bound - bounds_.begin()];
}

Meter Survey::meter(std::int64_t most_work) {
    return [this, most_work](std::int64_t work) {
        work_ += work;
        if (work_ > most_work) throw TooMuchWork{};
    };
}

void Survey::portray(const Trial& trial, const Verdict& verdict, double weight, const Possibility& possibility) {
    const bool is_wanted = !enquiry_.only_goal && enquiry_.effort != Effort::brief;
    if (!is_wanted || (portraits_.size() >= most_portraits && !portraits_.contains(verdict.outcome))) return;
    portraits_[verdict.outcome].add(trial.start(), trial.last_run().game, weight, possibility.name);
}

const Portrait* Survey::portrait(const std::string& outcome) const {
    return portraits_.contains(outcome) ? &portraits_.at(outcome) : nullptr;
}

void Survey::walk_possibility(const Possibility& possibility, std::uint64_t seed, Walked walked, int most_branches,
                              Walk& walk) {
    // The rest is kept for the sample.
    Trial trial(enquiry_, possibility, seed, meter(most_work_ * 2 / 5));
    if (trial.plays_on()) throw TooManyBranches{};
    States states;
    states.number_of(trial.first_carryover());
    Chain chain;
    while (chain.size() < states.size()) {
        const Carryover carryover = states[chain.size()];
        auto& transitions = chain.emplace_back();
        Branches branches;

        do {
            if (++walk.branches > most_branches) throw TooManyBranches{};
            NarrowRolls details(branches, seed);
            Verdict verdict = trial.attempt(carryover, {&branches, walked == Walked::details_too ? &details : nullptr});
            if (chain.size() == 1 && seed == 1)
                portray(trial, verdict,
                        branches.chance().convert_to<double>() * possibility.weight.convert_to<double>(), possibility);
            Transition transition{.labels = std::move(verdict.labels)};
            if (verdict.finish == Finish::none) transition.to = states.number_of(verdict.next);
            transitions[transition] += branches.chance();
        } while (branches.advance());
        check_total(transitions);
    }
    for (const auto& [label, chance] : chances_of_labels(chain)) walk.chances[label] += possibility.weight * chance;
    const std::optional<Fraction> tries = expected_tries(chain);
    walk.tries = tries && walk.tries ? std::optional(*walk.tries + possibility.weight * *tries) : std::nullopt;
}

std::optional<Walk> Survey::walk(std::uint64_t seed, Walked walked, int most_branches) {
    Walk walk{.tries = Fraction{}};
    try {
        for (const Possibility& possibility : enquiry_.possibilities)
            walk_possibility(possibility, seed, walked, most_branches, walk);
    } catch (const TooManyBranches&) {
        return std::nullopt;
    } catch (const TooMuchWork&) {
        return std::nullopt;
    }
    return walk;
}

void Survey::note_battle(const Trial& trial) {
    const Game& after = trial.last_run().game;
    const std::vector<std::string_view>& events = after.happenings.events;
    if (after.ending || std::ranges::find(events, "fight.won") == events.end()) return;
    const int hit_points = trial.start().hero_body().hit_points;
    sample_.turns.push_back(after.turn - trial.start().turn + 1);
    sample_.wounds.push_back(std::max(0, hit_points - after.hero_body().hit_points));
    sample_.hit_points.push_back(hit_points);
}

void Survey::sample_one_run() {
    const std::uint64_t seed = first_sample_seed + static_cast<std::uint64_t>(sample_.runs);
    const Possibility& possibility = lottery_.draw(seed);
    Trial trial(enquiry_, possibility, seed, meter(most_work_));
    std::set<Label> met;
    Verdict verdict{.finish = Finish::none, .next = trial.first_carryover()};
    int tries = 0;
    for (; verdict.finish == Finish::none && tries < most_tries_in_a_run; ++tries) {
        verdict = trial.attempt(verdict.next, {});
        // The walk's weights settle the wording, if there was a walk.
        if (tries == 0) portray(trial, verdict, 1e-6, possibility);
        met.insert(verdict.labels.begin(), verdict.labels.end());
    }
    note_battle(trial);
    const bool is_cut = verdict.finish == Finish::none;
    ++sample_.runs;
    sample_.plays_on = trial.plays_on();
    sample_.runs_cut += is_cut ? 1 : 0;
    sample_.tries += tries;
    sample_.tries_squared += static_cast<double>(tries) * tries;
    for (const Label& label : met) {
        ++sample_.hits[label];
        if (is_cut) ++sample_.hits_when_cut[label];
    }
}

void Survey::sample_until(int runs, int tries) {
    try {
        while (sample_.runs < runs && sample_.tries < tries) {
            sample_one_run();
            if (!progress_) continue;
            progress_(std::min(1.0, std::max({1.0 * sample_.runs / runs, 1.0 * sample_.tries / tries,
                                              static_cast<double>(work_) / static_cast<double>(most_work_)})));
        }
    } catch (const TooMuchWork&) {
        return;  // the interval shows how few runs there were
    }
}

}  // namespace naiad
