// A question about chances, and its answer.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "session/odds/consequences.hpp"
#include "session/odds/fraction.hpp"
#include "session/scene/runner.hpp"

namespace naiad {

/// Something that one try of a scene's commands may bring about.
using Condition = std::function<bool(const SceneRun&)>;

/// A message contains the text, in any case and spacing.
Condition message_contains(std::string_view text);
/// An event `goes_by_name`.
Condition event_named(std::string_view name);

/// One way that things may stand, where the asker does not know which.
struct Possibility {
    Scene scene;
    Fraction weight{1};                            // the weights of an enquiry add up to 1
    std::string name;                              // if it is worth telling which leads to what
    std::function<Game(std::uint64_t seed)> deal;  // if set, only the scene's commands count
    std::function<void(Game&)> adjust;

    Game start(std::uint64_t seed) const;
};

/// A `brief` answer is one of several that must come within a second.
NAIAD_ENUM(Effort, std::uint8_t, full, moderate, brief)

struct Enquiry {
    std::vector<Possibility> possibilities;
    Condition goal;
    bool repeat = false;  // until the goal is reached, the feature or an item that is used is gone, or the hero dead
    Condition give_up;    // a further reason to stop repeating
    bool only_goal = false;
    bool only_sampled = false;  // the start itself is a matter of chance
    Effort effort = Effort::full;
};

/// Then no walk can be trusted, since a few seeds might all happen to draw the same start.
bool starts_by_chance(const Enquiry& enquiry);

/// The outcome of a command that takes no move and changes nothing. Its message tells why.
inline constexpr const char* refused_outcome = "it comes to nothing, and takes no time";

struct OddsRow {
    std::string name;
    std::string words;  // a clause, which no other row of its list has
    Estimate chance;
    Tone tone = Tone::neutral;  // of an effect
    std::string message;        // the likeliest wording
    std::string effect;         // the range of changes that was seen
    std::string sources;        // the possibilities that lead to it
};

/// The middle of a sample, and the values that 8 in 10 lie between.
struct Spread {
    int low = 0;
    int median = 0;
    int high = 0;
};

/// What a battle that is won takes.
struct BattleCost {
    Spread turns;
    Spread wounds;
    Spread hit_points;  // that the hero began with
};

struct Odds {
    std::optional<Estimate> goal;
    std::vector<OddsRow> outcomes;  // exactly one of these comes about; when repeating, they are the ways to end
    std::vector<OddsRow> events;    // the chance that each comes about at least once
    std::vector<OddsRow> effects;   // the same for what happens to the hero
    Estimate harm;                  // of any kind, death included
    Estimate death;
    std::optional<Estimate> tries;  // the expected number when repeating, unless that may never end
    std::optional<BattleCost> cost;
    std::string why_sampled;  // empty if the goal is exact, or without one every outcome and event
    int runs_sampled = 0;
    bool plays_on = false;  // from one try to the next, with nothing put back

    bool exact() const { return why_sampled.empty(); }
};

/// Is told what share of the work is done, from 0 to 1.
using Progress = std::function<void(double)>;

/// The work is limited by a count and never by a clock, so the same question always gets the same answer. Throws
/// `SceneError` if the scene allows none.
Odds work_out(const Enquiry& enquiry, const Progress& progress = {});

}  // namespace naiad
