#pragma once

#include <span>
#include "front/console/status_lines.hpp"
#include "protocol/message.hpp"

namespace naiad {

/// All the panels of a game, under whatever message or menu is drawn over them.
class GameScreen {
public:
    /// Keeps `focus` in sight, and leaves the cursor on it.
    void paint(Canvas& canvas, const View& view, const Options& options, Point focus,
               std::span<const std::string> history, std::span<const Glimpse> glimpses = {});

private:
    Point scroll_;
    StatusTrends trends_;
};

}  // namespace naiad
