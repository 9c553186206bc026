// One try of a scene's commands, from its start or from what earlier tries have left.
#pragma once

#include <compare>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "session/odds/enquiry.hpp"

namespace naiad {

enum class LabelKind : std::uint8_t { goal, outcome, event, effect, harm, death };

/// Something whose chance is wanted.
struct Label {
    LabelKind kind = LabelKind::goal;
    std::string name;
    Tone tone = Tone::neutral;

    auto operator<=>(const Label&) const = default;
};

/// All that one try hands on to the next: the features within the hero's reach, and the items that it uses.
struct Carryover {
    std::vector<Tile> features;
    std::vector<Item> items;
    bool is_first = false;

    std::uint64_t key() const;
};

// Why there is no further try. Where there are other commands to choose from, a lost item need not be the end.
enum class Finish : std::uint8_t { none, item_gone, final };

struct Verdict {
    std::string outcome;  // the events that tell it, or else its consequences
    std::vector<Label> labels;
    bool reaches_goal = false;
    EnumSet<Tone> tones;
    Finish finish = Finish::final;
    Carryover next;
};

/// Is told of work as it is done, and may throw to break off. A unit is about one turn of one monster.
using Meter = std::function<void(std::int64_t work)>;

class Trial {
public:
    Trial(const Enquiry& enquiry, const Possibility& possibility, std::uint64_t seed, Meter meter = {});

    const Game& start() const { return start_; }
    Carryover first_carryover() const;
    /// Where a monster is the target, or nothing is used, each try goes on from where the last has left the game.
    bool plays_on() const { return plays_on_; }

    /// With a script, every try meets the same dice but for what that decides. Without, the dice roll on.
    Verdict attempt(const Carryover& carryover, const Scripts& scripts) { return attempt(carryover, scripts, steps_); }
    /// Of some of the scene's commands.
    Verdict attempt(const Carryover& carryover, const Scripts& scripts, std::span<const Step> steps);
    const SceneRun& last_run() const { return run_; }

private:
    void restore(const Carryover& carryover, bool keeps_rolling);
    void play(const Scripts& scripts, std::span<const Step> steps);
    void describe(Verdict& verdict);
    void judge_finish(Verdict& verdict) const;
    Carryover capture(const Game& game) const;
    std::string final_reason() const;
    std::string lost_item_reason() const;

    const Enquiry& enquiry_;
    std::span<const Step> steps_;
    Meter meter_;
    Game start_;
    SceneRun run_;
    std::vector<Point> features_;
    std::vector<ItemId> used_;
    std::vector<BodyId> targets_;
    bool plays_on_ = false;
};

}  // namespace naiad
