// The tutorial.
#pragma once

#include <span>
#include <string_view>
#include "protocol/view.hpp"

namespace naiad {

struct Lesson {
    std::string_view title;
    std::string_view text;  // a page to read first
    std::string_view task;  // stays on the screen
    std::string_view scene;
    bool (*is_done)(const View&) = nullptr;
};

std::span<const Lesson> lessons();

}  // namespace naiad
