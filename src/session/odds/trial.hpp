// One try of a scene's commands, from its start or from what earlier tries have left.
#pragma once

#include <compare>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "session/odds/enquiry.hpp"

namespace naiad {

enum class LabelKind : std::uint8_t { goal, outcome, event };

/// Something whose chance is wanted.
struct Label {
    LabelKind kind = LabelKind::goal;
    std::string name;

    auto operator<=>(const Label&) const = default;
};

/// All that one try hands on to the next: the features within the hero's reach, and the items that it uses.
struct Carryover {
    std::vector<Tile> features;
    std::vector<Item> items;

    std::uint64_t key() const;
};

struct Verdict {
    std::string outcome;  // the first event of each command, or else what it says
    std::vector<Label> labels;
    std::optional<Carryover> next;  // nothing if this try is the last
};

/// Is told of work as it is done, and may throw to break off. A unit is about one turn of one monster.
using Meter = std::function<void(std::int64_t work)>;

class Trial {
public:
    Trial(const Enquiry& enquiry, const Scene& scene, std::uint64_t seed, Meter meter);

    const Game& start() const { return start_; }
    Carryover first_carryover() const { return capture(start_); }
    /// With a script, every try meets the same detail dice. Without, the dice roll on from the last try.
    Verdict attempt(const Carryover& carryover, Script* script);
    const SceneRun& last_run() const { return run_; }

private:
    void play(Script* script);
    Carryover capture(const Game& game) const;
    std::string reason_to_stop(bool goal_reached) const;

    const Enquiry& enquiry_;
    const Scene& scene_;
    Meter meter_;
    Game start_;
    SceneRun run_;
    std::vector<Point> features_;
    std::vector<ItemId> used_;
};

}  // namespace naiad
