#pragma once

#include "front/console/game_screen.hpp"
#include "front/conversation/history.hpp"
#include "session/driver/replay.hpp"

namespace naiad {

/// A replay with its controls. It has no clock: whoever shows it calls `tick` after each `delay`.
class ReplayScreen {
public:
    ReplayScreen(Replay replay, Options options);

    /// Returns false for a key that leaves.
    bool press(Key key);
    void tick() { advance(); }
    /// In milliseconds. Nothing while it is paused or at its end.
    std::optional<int> delay() const;
    void seek(std::size_t position);

    void paint(Canvas& canvas, bool with_controls = true);
    const Replay& replay() const { return replay_; }
    const View& view() const { return replay_.picture().view(); }
    /// The last step's messages, or its question.
    std::string line() const;
    std::string state_text() const;

private:
    /// The messages of the input that is being shown.
    History news() const;
    static constexpr int usual_speed = 2;

    bool advance();
    bool shows_notice() const { return replay_.depends_on_rules() && replay_.at_start(); }
    void seek_turn(int turn);

    Replay replay_;
    Options options_;
    GameScreen screen_;
    History history_;
    bool paused_ = false;
    int speed_ = usual_speed;
    int typed_turn_ = 0;
};

}  // namespace naiad
