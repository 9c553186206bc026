// Naiad's public C++ interface. Bad arguments throw a `std::exception` that says what is wrong, and leave the game as
// it was.
#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>

namespace naiad {

/// One game. Copies play on independently, also on different threads.
class Simulator {
public:
    /// `setup` is TOML or JSON with any of `role`, `race`, `gender`, `align`, `name`, `rules`, `options`, `scene`,
    /// `wizard` and `spawns`.
    explicit Simulator(std::uint64_t seed, std::string_view setup = "");
    Simulator(const Simulator& other);
    Simulator& operator=(const Simulator& other);
    ~Simulator();

    /// NetHack's keys, with 128 added for Meta.
    void press(std::string_view keys);
    /// A whole command such as "quaff f" or "travel down stairs", or the answer to the open question.
    void command(std::string_view line);
    /// Gives it other dice from the next command on, and other levels where none is made yet.
    void reseed(std::uint64_t seed);
    /// For a fair search: it looks the same, and what the hero cannot know is drawn anew, the dice included. Throws if
    /// a question is open or the game is over.
    void redraw_unknowns(std::uint64_t seed);

    bool over() const;
    /// What the hero knows, in words and as JSON.
    std::string text() const;
    std::string knowledge() const;

    std::string save() const;
    static Simulator load(std::string_view bytes);

private:
    friend struct SimulatorInsides;
    struct State;
    explicit Simulator(std::unique_ptr<State> state);

    std::unique_ptr<State> state_;
};

}  // namespace naiad
