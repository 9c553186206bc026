#pragma once

#include "base/utf8.hpp"
#include "front/console/canvas.hpp"

namespace naiad {

/// Without the blanks at its end.
inline std::string row_text(const Canvas& canvas, int row) {
    std::u32string text;
    for (int x = 0; x < canvas.width(); ++x) text += canvas[{x, row}].text();
    return to_utf8(text.substr(0, text.find_last_not_of(' ') + 1));
}

inline std::string text_of(const Canvas& canvas) {
    std::string text;
    for (int row = 0; row < canvas.height(); ++row) text += row_text(canvas, row) + "\n";
    return text;
}

}  // namespace naiad
