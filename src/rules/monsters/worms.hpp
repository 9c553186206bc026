// A long worm's tail, which grows as it crawls and can be cut.
#pragma once

#include "world/play/play.hpp"

namespace naiad {

/// One step of the head, with the tail drawn after it.
void crawl(Play& play, Body& worm, Point to);
/// For a worm that could not move.
void wither(Play& play, Body& worm);
/// After a hit on a square of its tail. `weapon` may be null.
void maybe_cut_worm(Play& play, Body& worm, Point at, const Item* weapon);

}  // namespace naiad
