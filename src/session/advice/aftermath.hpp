// What the monsters that a try has brought go on to do.
#pragma once

#include <map>

#include "session/advice/dilemma.hpp"
#include "session/odds/trial.hpp"

namespace naiad {

Hazards hazards_of(EnumSet<Tone> tones);

/// The hero walks away from what is slower, and fights the rest. That is sampled once for each set of species, so that
/// two tactics that bring the same foes are not told apart by the luck of two samples.
class Aftermath {
public:
    explicit Aftermath(const Enquiry& enquiry) : enquiry_(enquiry) {}

    /// Of the trial's last run. `path` is the branch that its dice took at each fork.
    Hazards after(const Trial& trial, const Possibility& possibility, const Carryover& carryover, const Tactic& tactic,
                  const std::vector<std::size_t>& path);

private:
    const Enquiry& enquiry_;
    std::map<std::vector<Species>, Hazards> known_;
};

}  // namespace naiad
