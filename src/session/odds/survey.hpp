// The two ways to study a scene: walking every branch of its dice, and rolling them.
#pragma once

#include <map>
#include <optional>
#include <string>

#include "session/odds/portrait.hpp"
#include "session/odds/trial.hpp"

namespace naiad {

/// What the walk finds with one seed for the dice that it does not walk.
struct Walk {
    std::map<Label, Fraction> chances;
    std::optional<Fraction> tries;
    int branches = 0;
};

enum class Walked : bool { main_dice, details_too };

struct Sample {
    std::map<Label, int> hits;
    std::map<Label, int> hits_when_cut;  // in the runs that were broken off
    int runs = 0;
    int runs_cut = 0;
    int tries = 0;
    double tries_squared = 0;
    bool plays_on = false;
    // Of each battle that is won
    std::vector<int> turns;
    std::vector<int> wounds;
    std::vector<int> hit_points;

    int hits_of(const Label& label) const { return hits.contains(label) ? hits.at(label) : 0; }
    /// The runs that were broken off before they met the label.
    int undecided(const Label& label) const {
        return runs_cut - (hits_when_cut.contains(label) ? hits_when_cut.at(label) : 0);
    }
};

inline constexpr int most_tries_in_a_run = 400;
/// Far from the seeds of the walks, so that a sample is a second opinion.
inline constexpr std::uint64_t first_sample_seed = 1'000'000;

/// Picks among an enquiry's possibilities by their weights.
class Lottery {
public:
    explicit Lottery(const Enquiry& enquiry);
    const Possibility& draw(std::uint64_t seed) const;

private:
    const Enquiry& enquiry_;
    std::vector<std::uint64_t> bounds_;
};

class Survey {
public:
    Survey(const Enquiry& enquiry, const Progress& progress, std::int64_t most_work)
        : enquiry_(enquiry), progress_(progress), lottery_(enquiry), most_work_(most_work) {}

    /// Nothing if the branches are too many, or too long.
    std::optional<Walk> walk(std::uint64_t seed, Walked walked, int most_branches);
    /// Samples on until there are this many runs or this many tries in all, or the work is used up.
    void sample_until(int runs, int tries);

    const Sample& sample() const { return sample_; }
    /// Null if no try had this outcome, or none was asked for.
    const Portrait* portrait(const std::string& outcome) const;

private:
    void walk_possibility(const Possibility& possibility, std::uint64_t seed, Walked walked, int most_branches,
                          Walk& walk);
    void sample_one_run();
    void note_battle(const Trial& trial);
    void portray(const Trial& trial, const Verdict& verdict, double weight, const Possibility& possibility);
    Meter meter(std::int64_t most_work);

    const Enquiry& enquiry_;
    const Progress& progress_;
    Lottery lottery_;
    std::int64_t most_work_;
    std::int64_t work_ = 0;
    Sample sample_;
    std::map<std::string, Portrait> portraits_;
};

}  // namespace naiad
