#include "session/advice/model.hpp"

#include <algorithm>
#include <map>

#include "session/advice/aftermath.hpp"
#include "session/odds/branches.hpp"
#include "world/play/play.hpp"

namespace naiad {
namespace {

constexpr std::size_t most_states = 3000;
constexpr int most_branches = 5000;  // of one tactic in one state
constexpr int tries_in_place_of_a_walk = 1000;
constexpr int starts_in_place_of_chance = 60;
constexpr std::int64_t most_work = 100'000'000;

[[noreturn]] void refuse_as_too_large() {
    throw SceneError("the scene has too many commands, or they can go too many ways, to find the best play");
}

/// Rolls, and keeps the branches that it took.
class Roller final : public Script {
public:
    explicit Roller(std::uint64_t seed) : stream_{seed} {}

    int choose_evenly(int count) override { return static_cast<int>(path.emplace_back(Dice(stream_).below(count))); }
    int choose_weighted(std::span<const int> weights) override {
        const int& chosen = Dice(stream_).weighted(weights, std::identity{});
        return static_cast<int>(path.emplace_back(&chosen - weights.data()));
    }

    std::vector<std::size_t> path;

private:
    Stream stream_;
};

class Modeller {
public:
    Modeller(const Dilemma& dilemma, bool with_hazards)
        : dilemma_(dilemma), aftermath_(dilemma.enquiry), with_hazards_(with_hazards) {}

    void add(const Possibility& possibility, std::uint64_t seed, const Fraction& weight) {
        Trial trial(dilemma_.enquiry, possibility, seed, [this](std::int64_t work) {
            work_ += work;
            if (work_ > most_work) refuse_as_too_large();
        });
        if (trial.plays_on())
            throw SceneError(
                "advice needs commands that use a feature within reach or an item, and have no monster as their "
                "target");
        possibility_ = &possibility;
        first_state_ = model.turnouts.size();
        numbers_.clear();
        found_.clear();
        model.starts.emplace_back(number_of(trial.first_carryover()), weight);
        // NOLINTNEXTLINE(modernize-loop-convert): more are found on the way
        for (std::size_t state = 0; state < found_.size(); ++state) {
            const Carryover carryover = found_[state];
            std::vector<std::vector<Turnout>> by_tactic;
            for (const Tactic& tactic : dilemma_.tactics) by_tactic.push_back(turnouts_of(trial, carryover, tactic));
            model.turnouts.push_back(std::move(by_tactic));
        }
    }

    Model model;

private:
    std::size_t number_of(const Carryover& carryover) {
        const auto [entry, is_new] = numbers_.try_emplace(carryover.key(), first_state_ + found_.size());
        if (is_new) found_.push_back(carryover);
        if (entry->second >= most_states) refuse_as_too_large();
        return entry->second;
    }

    std::size_t number_of(const Heard& heard) {
        const auto [entry, is_new] = hearings_.try_emplace(heard, model.hearings.size());
        if (is_new) model.hearings.push_back(heard);
        return entry->second;
    }

    Turnout turnout_of(const Trial& trial, const Verdict& verdict) {
        Turnout turnout{.wins = verdict.reaches_goal,
                        .heard = number_of(heard_in(trial.last_run())),
                        .hazards = hazards_of(verdict.tones)};
        if (verdict.finish != Finish::final) turnout.to = number_of(verdict.next);
        return turnout;
    }

    static void gather(std::vector<Turnout>& turnouts, const Turnout& one, const Fraction& chance) {
        auto alike = std::ranges::find_if(turnouts, [&](const Turnout& other) {
            return other.heard == one.heard && other.to == one.to && other.wins == one.wins &&
                   other.hazards.values == one.hazards.values;
        });
        if (alike == turnouts.end()) alike = turnouts.insert(alike, one);
        alike->chance += chance;
    }

    std::vector<Turnout> turnouts_of(Trial& trial, const Carryover& carryover, const Tactic& tactic) {
        std::vector<Turnout> turnouts;
        const auto attempt = [&](Script& script, auto&& path, auto&& chance) {
            Turnout turnout = turnout_of(trial, trial.attempt(carryover, {.main = &script}, tactic.steps));
            if (with_hazards_ && turnout.hazards[Hazard::monsters] > 0) {
                const Hazards later = aftermath_.after(trial, *possibility_, carryover, tactic, path());
                for (const Hazard hazard : all_of<Hazard>)
                    turnout.hazards[hazard] = std::max(turnout.hazards[hazard], later[hazard]);
            }
            gather(turnouts, turnout, chance());
        };
        if (!walk_all(most_branches, [&](Branches& branches) {
                attempt(branches, [&] { return branches.path(); }, [&] { return branches.chance(); });
            })) {
            model.is_walked = false;
            turnouts.clear();
            for (int seed = 0; seed < tries_in_place_of_a_walk; ++seed) {
                Roller roller(Stream{static_cast<std::uint64_t>(seed)}.next());
                attempt(roller, [&] { return roller.path; }, [] { return Fraction(1, tries_in_place_of_a_walk); });
            }
        }
        for (Turnout& turnout : turnouts) turnout.share = turnout.chance.convert_to<double>();
        return turnouts;
    }

    const Dilemma& dilemma_;
    Aftermath aftermath_;
    bool with_hazards_;
    std::int64_t work_ = 0;
    std::map<Heard, std::size_t> hearings_;
    // Of the possibility that is being added
    const Possibility* possibility_ = nullptr;
    std::size_t first_state_ = 0;
    std::map<std::uint64_t, std::size_t> numbers_;
    std::vector<Carryover> found_;
};

}  // namespace

Heard heard_in(const SceneRun& run) {
    Heard heard;
    for (Message& message : messages_of(run.game)) heard.push_back(std::move(message.text));
    std::ranges::sort(heard);
    heard.erase(std::ranges::unique(heard).begin(), heard.end());
    return heard;
}

Model model_of(const Dilemma& dilemma, std::uint64_t seed, bool with_hazards) {
    Modeller modeller(dilemma, with_hazards);
    const int starts = starts_by_chance(dilemma.enquiry) ? starts_in_place_of_chance : 1;
    modeller.model.is_walked = starts == 1;
    for (const Possibility& possibility : dilemma.enquiry.possibilities) {
        for (int start = 0; start < starts; ++start)
            modeller.add(possibility, seed + start, possibility.weight / starts);
    }
    return std::move(modeller.model);
}

}  // namespace naiad
