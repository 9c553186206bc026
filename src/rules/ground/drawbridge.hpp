// Drawbridges. Each is a gate in a wall, and the square of moat before it that it spans.
#pragma once

#include "world/play/play.hpp"

namespace naiad {

struct Drawbridge {
    Point gate;
    Point span;
    bool raised = false;
};

/// The one whose gate, or lowered span, is on the square.
std::optional<Drawbridge> drawbridge_at(const Level& level, Point at);
/// One whose gate or span is on or next to the square.
std::optional<Drawbridge> drawbridge_near(const Level& level, Point at);

/// Raises or lowers it, and crushes whatever is in the way.
void work_drawbridge(Play& play, const Drawbridge& bridge);
void wreck_drawbridge(Play& play, const Drawbridge& bridge);

}  // namespace naiad
