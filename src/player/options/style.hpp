// How a piece of text looks.
#pragma once

#include <string>
#include <string_view>
#include "base/colour.hpp"

namespace naiad {

struct Style {
    Colour colour = Colour::plain;
    bool bold = false;
    bool reverse = false;
    bool underline = false;

    bool operator==(const Style&) const = default;
};

/// "light-green", "red&bold", "inverse". Throws `OptionError`.
Style read_style(std::string_view text);
/// What `read_style` reads as this style.
std::string style_text(Style style);

}  // namespace naiad
