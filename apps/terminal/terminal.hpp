// The terminal, held for as long as the object lives and put right however the program ends.
#pragma once

#include <functional>
#include <stdexcept>

#include "front/console/canvas.hpp"
#include "terminal/keyboard.hpp"
#include "terminal/signals.hpp"

struct screen;  // NOLINT(readability-identifier-naming): curses's name

namespace naiad {

/// Why the game cannot be played here, in words for the player.
struct UnusableTerminal : std::runtime_error {
    using std::runtime_error::runtime_error;
};

class Terminal {
public:
    /// Throws `UnusableTerminal`.
    Terminal();
    ~Terminal();
    Terminal(const Terminal&) = delete;
    Terminal& operator=(const Terminal&) = delete;

    /// Columns and rows.
    Point size();

    using Painter = std::function<void(Canvas&)>;

    /// Shows what `paint` draws, again after each change of size, until a key comes. It sees to ^R and ^Z itself.
    /// Throws `HangUp`.
    Key await_key(const Painter& paint, bool join_meta = false);

    /// Shows what `paint` draws for a while, or until a key comes. Throws `HangUp`.
    std::optional<Key> show_for(const Painter& paint, int milliseconds);

    /// The same, but it reads no key. Returns false if it was cut short.
    bool pause(const Painter& paint, int milliseconds);

    /// Has the whole screen sent again, in case something else has written on it.
    void redraw();
    void suspend();
    void use_mouse(bool listens);

    bool passes_all_keys = false;  // even ^R and ^Z, which a player may have given other meanings

private:
    void prepare_colours();
    void draw(const Painter& paint);
    void show(const Canvas& canvas) const;

    SignalWatch signals_;
    ::screen* screen_ = nullptr;
    bool uses_mouse_ = false;
    int colours_ = 0;  // 0, 8, 16 or 256
};

}  // namespace naiad
