#pragma once

#include <mutex>
#include <span>
#include "front/agent/environment.hpp"
#include "python/thread_pool.hpp"

namespace naiad {

/// Where a step's results go, one for each game.
struct StepResults {
    double* rewards = nullptr;
    std::int8_t* standings = nullptr;  // as `end_status`
};

/// Many games of one assignment, stepped together. What comes of them does not depend on the number of threads.
class Batch {
public:
    Batch(Assignment assignment, std::span<const Arrays> arrays, std::vector<unsigned char> keys, StepResults results,
          int threads);

    void reset(std::span<const std::uint64_t> seeds);
    /// A game that has ended starts anew instead. Throws before it changes anything if an action is out of range.
    void step(std::span<const std::int64_t> actions);
    /// For a batch of one, which must be running. Returns the reward and the standing.
    std::pair<double, int> step_first(std::int64_t action);
    Keypad game(std::size_t index);
    void take_up(std::size_t index, const Keypad& game);
    /// What a copy needs beside the game: the standing, the steps, the idle steps, and the state of the seeds to come.
    using Progress = std::tuple<std::string, int, int, std::uint64_t>;
    /// Nothing before the first reset.
    std::optional<Progress> progress(std::size_t index);
    void resume(std::size_t index, const Keypad& game, const Progress& progress);

private:
    struct Entry {
        Environment environment;
        Stream seeds;
    };
    void check(std::int64_t action) const;
    void step_or_reset(std::size_t index, std::int64_t action);
    void report(std::size_t index, double reward);

    Assignment assignment_;
    std::vector<Entry> games_;
    std::vector<unsigned char> keys_;
    StepResults results_;
    bool goes_backwards_ = false;
    std::mutex mutex_;  // since Python's lock is let go
    ThreadPool pool_;
};

}  // namespace naiad
