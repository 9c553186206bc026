#pragma once

#include "front/console/game_screen.hpp"
#include "session/driver/replay.hpp"

namespace naiad {

/// A replay with its controls. It has no clock: whoever shows it calls `tick` after each `delay`.
class ReplayScreen {
public:
    ReplayScreen(Replay replay, Options options);

    /// Returns false for a key that leaves.
    bool press(Key key);
    void tick();
    /// In milliseconds. Nothing while it is paused or at its end.
    std::optional<int> delay() const;
    void seek(std::size_t position);

    void paint(Canvas& canvas, bool with_controls = true);
    const Replay& replay() const { return replay_; }
    const View& view() const { return view_; }
    /// The last step's messages, or its question.
    std::string line() const;
    std::string state_text() const;

private:
    void look(bool goes_on);
    void seek_turn(int turn);

    Replay replay_;
    Options options_;
    View view_;
    GameScreen screen_;
    std::vector<std::string> history_;
    bool paused_ = false;
    int speed_ = 2;
    int typed_turn_ = 0;
};

}  // namespace naiad
