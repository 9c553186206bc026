// As much of an xterm as curses uses, to read the program's screen back.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "base/point.hpp"

namespace naiad {

/// Each character takes one column, and one beyond ASCII is kept as '~'.
class Emulator {
public:
    explicit Emulator(Point size) { resize(size); }

    void resize(Point size);
    void feed(std::string_view bytes);

    /// The rows, without the blanks at their ends.
    std::string text() const;
    /// The rows above the cursor, and its own row up to it.
    std::string text_before_cursor() const;
    bool on_alternate_screen() const { return alternate_; }

private:
    void take(char byte);
    void put(char letter);
    void take_escaped(char byte);
    void control_sequence(std::string_view parameters, char last);
    void edit(char last, int amount, int mode);
    void scroll(int top, int amount);

    Point size_;
    Point cursor_;
    std::vector<std::string> rows_;
    int top_ = 0;
    int bottom_ = 0;
    bool wrap_pending_ = false;
    bool alternate_ = false;
    char last_letter_ = ' ';
    std::string sequence_;
};

}  // namespace naiad
