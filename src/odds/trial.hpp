// One try of a scene's commands, from its start or from what earlier tries have left.
#pragma once

#include <compare>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "odds/enquiry.hpp"

namespace naiad {

enum class LabelKind : std::uint8_t { goal, outcome, event };

/// Something whose chance is wanted.
struct Label {
    LabelKind kind = LabelKind::goal;
    std::string name;

    auto operator<=>(const Label&) const = default;
};

/// All that one try hands on to the next: the features within the hero's reach, and the items that are dipped.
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

class Trial {
public:
    /// `poll` is called before every command, and may throw to break off.
    Trial(const Enquiry& enquiry, const Scene& scene, std::uint64_t seed, std::function<void()> poll);

    const Game& start() const { return start_; }
    Carryover first_carryover() const { return capture(start_); }
    /// With a script, every try meets the same detail dice. Without, the dice roll on from the last try.
    Verdict attempt(const Carryover& carryover, Script* script);
    const SceneRun& last_run() const { return run_; }

private:
    Carryover capture(const Game& game) const;
    std::string reason_to_stop(bool goal_reached) const;

    const Enquiry& enquiry_;
    const Scene& scene_;
    std::function<void()> poll_;
    Game start_;
    SceneRun run_;
    std::vector<Point> features_;
    std::vector<ItemId> dipped_;
};

}  // namespace naiad
