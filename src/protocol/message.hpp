#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "base/colour.hpp"
#include "base/point.hpp"

namespace naiad {

/// Something shown on the map for as long as its message is, such as a monster sensed from afar.
struct Glimpse {
    Point at;
    char symbol = ' ';
    Colour colour = Colour::gray;
};

/// A command runs again from its start after each answer and says the same things again, under the same numbers.
/// A front end shows those whose number is above the last that it showed.
struct Message {
    std::uint64_t number = 0;  // from 1
    std::string text;
    std::vector<std::string> lines;  // if any, a page to show, with `text` as its title
    std::vector<Glimpse> glimpses;
};

}  // namespace naiad
