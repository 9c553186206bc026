// The two ways to study a scene: walking every branch of its dice, and rolling them.
#pragma once

#include <map>
#include <optional>
#include <string>

#include "session/odds/portrait.hpp"
#include "session/odds/trial.hpp"

namespace naiad {

/// What the walk finds with one seed for the detail dice.
struct Walk {
    std::map<Label, Fraction> chances;
    std::optional<Fraction> tries;
    int branches = 0;
};

struct Sample {
    std::map<Label, int> hits;
    std::map<Label, int> hits_when_cut;  // in the runs that were broken off
    int runs = 0;
    int runs_cut = 0;
    int tries = 0;
    double tries_squared = 0;

    int hits_of(const Label& label) const { return hits.contains(label) ? hits.at(label) : 0; }
    /// The runs that were broken off before they met the label.
    int undecided(const Label& label) const {
        return runs_cut - (hits_when_cut.contains(label) ? hits_when_cut.at(label) : 0);
    }
};

class Survey {
public:
    Survey(const Enquiry& enquiry, const Progress& progress) : enquiry_(enquiry), progress_(progress) {}

    /// Nothing if the branches are too many, or too long.
    std::optional<Walk> walk(std::uint64_t seed);
    /// Samples on until there are this many runs or this many tries in all, or the work is used up.
    void sample_until(int runs, int tries);

    const Sample& sample() const { return sample_; }
    /// Null if no try had this outcome, or none was asked for.
    const Portrait* portrait(const std::string& outcome) const;

private:
    void walk_possibility(const Possibility& possibility, std::uint64_t seed, Walk& walk);
    void sample_one_run();
    void portray(const Trial& trial, const Verdict& verdict, double weight);
    Meter meter(std::int64_t most_work);

    const Enquiry& enquiry_;
    const Progress& progress_;
    std::int64_t work_ = 0;
    Sample sample_;
    std::map<std::string, Portrait> portraits_;
};

}  // namespace naiad
