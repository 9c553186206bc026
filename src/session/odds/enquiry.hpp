// A question about chances, and its answer.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "session/odds/fraction.hpp"
#include "session/scene/runner.hpp"

namespace naiad {

/// Something that one try of a scene's commands may bring about.
using Condition = std::function<bool(const SceneRun&)>;

/// A message contains the text, in any case and spacing.
Condition message_contains(std::string_view text);
/// An event has this name, or this run of dotted parts in its name: "demon" fits "fountain.quaff.demon".
Condition event_named(std::string_view name);
bool goes_by_name(std::string_view event, std::string_view name);

/// One way that things may stand, where the asker does not know which.
struct Possibility {
    Scene scene;
    Fraction weight{1};  // the weights of an enquiry add up to 1
};

struct Enquiry {
    std::vector<Possibility> possibilities;
    Condition goal;  // if empty, every outcome is listed
    bool repeat =
        false;          // try until the goal is reached, the feature or an item that is used is gone, or the hero dead
    Condition give_up;  // a further reason to stop repeating
};

struct OddsRow {
    std::string name;
    Estimate chance;
    std::string message;  // the likeliest wording
    std::string effect;   // the range of changes that was seen
};

struct Odds {
    std::optional<Estimate> goal;
    std::vector<OddsRow> outcomes;  // exactly one of these comes about; when repeating, they are the ways to end
    std::vector<OddsRow> events;    // the chance that each comes about at least once
    std::optional<Estimate> tries;  // the expected number when repeating, unless that may never end
    std::string why_sampled;        // empty if every figure is exact
    int runs_sampled = 0;

    bool exact() const { return why_sampled.empty(); }
};

/// Is told what share of the work is done, from 0 to 1.
using Progress = std::function<void(double)>;

/// The work is limited by a count and never by a clock, so the same question always gets the same answer. Throws
/// `SceneError` if the scene allows none.
Odds work_out(const Enquiry& enquiry, const Progress& progress = {});

}  // namespace naiad
