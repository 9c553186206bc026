// What both drinking from a fountain and dipping into it can bring about.
#pragma once

#include "play/play.hpp"

namespace naiad {

void release_snakes(Play& play);
void release_demon(Play& play);
void attract_nymph(Play& play);
void find_gem(Play& play);

/// Floods squares around the hero. Returns whether any became a pool.
bool gush(Play& play);

bool is_looted(Play& play);

/// The usual chance of running dry after use. In a town the first time is only a warning.
void maybe_dry_up(Play& play, Point at);

/// Turns it into floor, to the fury of any watch.
void remove_fountain(Play& play, Point at);

}  // namespace naiad
