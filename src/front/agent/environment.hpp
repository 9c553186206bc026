// Games as tasks for reinforcement learning, with the rewards of the NetHack Learning Environment.
#pragma once

#include "front/agent/keypad.hpp"
#include "front/agent/observer.hpp"
#include "front/agent/prefetch.hpp"
#include "front/agent/recipe.hpp"

namespace naiad {

// `event` is done when the task's event comes about.
NAIAD_ENUM(Goal, std::uint8_t, score, staircase, staircase_pet, oracle, gold, eat, scout, event)

/// That environment's 121 keys, in its order.
inline constexpr std::array<unsigned char, 121> all_actions{
    107, 108, 106, 104, 117, 110, 98, 121, 75,  76,  74,  72,  85,  78,  66,  89,  60,  62, 46,  13,  35,
    191, 225, 193, 97,  24,  64,  67, 90,  227, 99,  195, 228, 100, 68,  101, 69,  229, 27, 70,  102, 230,
    59,  86,  105, 73,  233, 234, 4,  92,  96,  58,  236, 237, 109, 77,  239, 111, 79,  15, 112, 44,  240,
    80,  113, 241, 81,  114, 18,  82, 210, 242, 103, 71,  83,  115, 42,  34,  91,  36,  61, 43,  40,  94,
    41,  33,  243, 120, 84,  65,  20, 116, 212, 95,  244, 88,  245, 246, 118, 87,  38,  47, 119, 247, 122,
    43,  45,  32,  39,  34,  48,  49, 50,  51,  52,  53,  54,  55,  56,  57,  36};

struct Assignment {
    Recipe recipe;
    Goal goal = Goal::score;
    std::string event;
    Skipping skipping = Skipping::most;
    int most_steps = 5000;
    int most_idle_steps = INT32_MAX;  // in a row, without a turn passing
    double idle_penalty = -0.01;
};

// In the order of that environment's `end_status`, from -1.
NAIAD_ENUM(Standing, std::uint8_t, out_of_time, running, over, done)

/// How far an episode has come. With its game, that is all there is to it.
struct Episode {
    Standing standing = Standing::running;
    int steps = 0;
    int idle_steps = 0;
};

class Environment {
public:
    /// The assignment and the arrays must outlive it.
    Environment(const Assignment& assignment, const Arrays& arrays)
        : assignment_(&assignment), figures_(arrays.blstats), internal_(arrays.internal), observer_(arrays) {}

    void reset(std::uint64_t seed);
    /// Returns the reward. It must be `running`.
    double step(Key key);
    /// Changes nothing, but makes the next `step` quicker if other games' come between.
    void prefetch(Layer layer) const;
    Standing standing() const { return episode_.standing; }
    const Episode& episode() const { return episode_; }
    /// There is none before the first `reset`.
    const std::optional<Keypad>& keypad() const { return keypad_; }
    /// Plays on from this game, by default as a new episode.
    void take_up(Keypad keypad, const Episode& episode = {});

private:
    void observe();
    /// What the reward is the growth of.
    std::int64_t measure();
    std::int64_t squares_seen();
    bool is_done() const;

    const Assignment* assignment_;
    const std::int64_t* figures_;
    std::int32_t* internal_;
    Episode episode_{.standing = Standing::over};
    std::int64_t measure_ = 0;
    Observer observer_;
    std::optional<Keypad> keypad_;
    std::optional<std::pair<Address, std::int64_t>> seen_elsewhere_;  // squares, on the levels other than that one
};

/// To be called before each step, with the games whose steps follow it, in order. Each has an `environment`.
template <class Iterator>
void prefetch_next(Iterator next, const Iterator& end) {
    for (std::size_t place = 0; place < count_of<Layer> && next != end; ++place, ++next)
        next->environment.prefetch(all_of<Layer>[place]);
}

}  // namespace naiad
