// Draws what the hero knows: the map and, where there is room, recent messages.
#pragma once

#include <optional>
#include <span>
#include <string>

#include "front/console/canvas.hpp"
#include "player/options/options.hpp"
#include "protocol/message.hpp"
#include "protocol/view.hpp"

namespace naiad {

/// Where the panels lie on a screen of some size. At 80x24 it is NetHack's layout.
struct Layout {
    explicit Layout(Point size, int status_lines = 2);

    /// Scrolls a map that does not fit, only as far as needed to keep some squares in view around `focus`. The last two
    /// are as the options `scroll_margin` and `scroll_amount`.
    Point scrolled(Point scroll, Point focus, int margin = 0, int amount = 0) const;

    Point map_size;
    int status_row;
    int sidebar_width;  // 0 if there is no room
};

/// Where a square is on the screen.
constexpr Point screen_point(Point square, Point scroll) { return square - scroll + Point{-1, 1}; }

/// For a line that names an item: by the player's patterns, or else by what is known of its blessing.
Style item_style(const std::string& text, std::optional<Beatitude> beatitude, const Options& options);

void draw_map(Canvas& canvas, const View& view, std::span<const Glimpse> glimpses, Point scroll,
              const Options& options);
/// Fills the rows below the status lines with the latest of the messages.
void draw_recent_messages(Canvas& canvas, std::span<const std::string> messages, const Options& options);

}  // namespace naiad
