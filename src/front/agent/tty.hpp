// The arrays that stand for a terminal's screen.
#pragma once

#include "front/agent/arrays.hpp"
#include "front/agent/dialogue.hpp"
#include "session/driver/knowledge.hpp"

namespace naiad {

class Tty {
public:
    /// The map and the message must be in their own arrays already.
    void draw(const Arrays& arrays, const Knowledge& known, const Dialogue& dialogue, bool has_new_measures);

private:
    void draw_status(const Arrays& arrays, const Knowledge& known, bool has_new_measures);

    // The status lines, and what they were made from
    Vitals vitals_;
    std::string first_line_;
    std::string second_line_;
    std::size_t place_of_turn_ = 0;
    std::string after_turn_;
};

}  // namespace naiad
