// Draws the message line, prompts and menus over the panels.
#pragma once

#include <string_view>

#include "front/console/canvas.hpp"
#include "player/keys/intent.hpp"
#include "player/options/options.hpp"

namespace naiad {

inline constexpr std::string_view more_mark = "--More--";

/// With `more`, the mark follows the text and has the cursor.
void draw_message(Canvas& canvas, std::string_view text, bool more, bool bold_mark = false);

/// A menu if the display has one, else its line and hint. The cursor is left at the caret or the footer.
void draw_display(Canvas& canvas, const Display& display, const Options& options);

}  // namespace naiad
