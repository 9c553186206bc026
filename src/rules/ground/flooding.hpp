// Fountains that overflow or run dry, and sinks that burst.
#pragma once

#include "world/play/play.hpp"

namespace naiad {

/// Of a fountain, at each use.
inline constexpr Chance drying_up{1, 3};

/// Floods squares around the hero. Returns whether any became a pool.
bool gush(Play& play);

/// Turns a square into water, with all that follows for what is on it. `flooder` gets the blame.
void flood(Play& play, Point at, Terrain liquid, const Body* flooder);

/// The usual chance of running dry after use. In a town the hero's first time is only a warning.
void maybe_dry_up(Play& play, Point at, Doer doer = Doer::hero);

/// Turns it into floor, to the fury of any watch.
void remove_fountain(Play& play, Point at);

/// Turns a sink into a plain fountain with nothing left in it.
void break_pipes(Play& play, Point at);

}  // namespace naiad
