// Land mines, and what they throw about.
#pragma once

#include "world/play/play.hpp"

namespace naiad {

/// For one that a body has set off.
void blow_up(Play& play, Body& body);
/// The mine on a square leaves a pit, and scatters what lay on it.
void explode_mine(Play& play, Point at);
/// It flies up to so many squares in any direction, and may hit whoever is in the way.
void fling(Play& play, Item& item, Point from, int most_squares);

}  // namespace naiad
