// Sinks. The hero stands on the one that they drink from, sit on or drop a ring into.
#pragma once

#include "world/play/play.hpp"

namespace naiad {

/// Returns false if the kick hurts instead.
bool kick_sink(Play& play, Point at);

void sit_on_sink(Play& play);
void quaff_from_sink(Play& play);

/// Whether dropping it over a sink sends it down the drain.
bool goes_down_drain(const Item& item);

/// The ring is loose, or in the hero's pack.
void drop_down_drain(Play& play, Item& ring);

/// Brings up the sink's one ring. Returns false if that has gone already.
bool dislodge_ring(Play& play, Point at);

/// Now and then, while the level has a sink.
void maybe_hear_sink(Play& play);

/// Muddy waste comes up, and with it the ring if there still is one.
void back_up_sink(Play& play, Point at);
/// Into a fountain, a throne, an altar or a grave.
void transform_sink(Play& play, Point at);
/// Null stands for the hands.
void dip_into_sink(Play& play, Item* item);

}  // namespace naiad
