// The tutorial.
#pragma once

#include <span>
#include <string_view>
#include "session/driver/session.hpp"

namespace naiad {

struct Lesson {
    std::string_view title;
    std::string_view text;  // a page to read first
    std::string_view task;  // stays on the screen
    std::string_view scene;
    bool (*is_done)(const View&) = nullptr;
    // For a player with pictures, and a mouse or a touch screen. A line of the text is a paragraph.
    std::string_view pointer_text;
    std::string_view pointer_task;
};

std::span<const Lesson> lessons();

/// "Lesson 2 of 5: Things".
std::string lesson_heading(std::size_t index);
Session lesson_session(std::size_t index, std::uint64_t seed);

}  // namespace naiad
