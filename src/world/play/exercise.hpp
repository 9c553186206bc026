// The hidden tallies that now and then raise or lower an attribute.
#pragma once

#include "world/play/play.hpp"

namespace naiad {

inline constexpr int largest_tally = 50;

/// The higher the attribute already is, the less surely it counts.
void exercise(Play& play, Attribute which);
void abuse(Play& play, Attribute which);

}  // namespace naiad
