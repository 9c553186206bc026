// Timed properties as they run down, and what happens when they run out.
#pragma once

#include "world/play/play.hpp"

namespace naiad {

/// Counts a turn off a timed property, with the effects of running out.
void count_down(Play& play, Body& body, Property property);
/// The same for all but the hero's helplessness, which lasts to the very end of a turn.
void count_down_conditions(Play& play, Body& body);

}  // namespace naiad
