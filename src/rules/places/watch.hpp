// What the watch of a town makes of a hero who breaks in, or digs.
#pragma once

#include "world/play/play.hpp"

namespace naiad {

/// Each does nothing unless a peaceful watchman has the hero in line of sight.
void arrest_if_seen(Play& play);
/// The first time at a square it is a warning, and the next an arrest.
void warn_if_seen(Play& play, Point at);

/// On a watchman's move. He may notice a lock being picked or a pick at work, and stop it.
void watch_hero_at_work(Play& play, const Body& watchman);

}  // namespace naiad
