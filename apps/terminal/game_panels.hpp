// Draws what the hero knows: the map, the status lines and, where there is room, the sidebar and recent messages.
#pragma once

#include <optional>
#include <span>
#include <string>

#include "protocol/message.hpp"
#include "protocol/view.hpp"
#include "terminal/canvas.hpp"

namespace naiad {

/// Where the panels lie on a screen of some size. At 80x24 it is NetHack's layout.
struct Layout {
    explicit Layout(Point size);

    /// Scrolls a map that does not fit, only as far as needed to keep some squares in view around `focus`.
    Point scrolled(Point scroll, Point focus) const;

    Point map_size;
    int status_row;
    int sidebar_width;  // 0 if there is no room
};

/// Where a square is on the screen.
constexpr Point screen_point(Point square, Point scroll) { return square - scroll + Point{-1, 1}; }

Style style_of(std::optional<Beatitude> beatitude);

void draw_map(Canvas& canvas, const View& view, std::span<const Glimpse> glimpses, Point scroll);
void draw_status(Canvas& canvas, const Status& status);
/// Fills the rows below the status lines with the latest of the messages.
void draw_recent_messages(Canvas& canvas, std::span<const std::string> messages);

}  // namespace naiad
