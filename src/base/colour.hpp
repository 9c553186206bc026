#pragma once

#include "base/enum.hpp"

namespace naiad {

// In the order of a terminal's 16 colours, which is also NetHack's.
NAIAD_ENUM(Colour, std::uint8_t, black, red, green, brown, blue, magenta, cyan, gray, plain, orange, bright_green,
           yellow, bright_blue, bright_magenta, bright_cyan, white)

}  // namespace naiad
