// What follows when a body gains or loses an item.
#pragma once

#include "world/play/play.hpp"

namespace naiad {

/// Takes an item out of use, with all that follows from losing what it conferred.
void unequip(Play& play, Item& item);

/// The same for an item that is about to leave its pack, which also ends what it does by being carried.
void part_with(Play& play, Item& item);
/// After its power has been called on.
void rest_artifact(Play& play, Item& item);

/// Destroys a whole stack, which may be in use.
void destroy_item(Play& play, Item& item);

/// Takes an item from a body and lets it fall where the body is.
void let_fall(Play& play, Item& item);

/// Lets any change to what the hero wears or wields take effect, however it came about.
void review_gear(Play& play);

/// Puts an item in the hero's pack and names it, or at the hero's feet if it cannot be carried.
void hand_over(Play& play, Item& item);

/// What an engulfed hero lets go of stays inside, and a beast digests it. Returns false if the hero is not engulfed.
bool drop_into_stomach(Play& play, Item& item, bool thrown = false);

}  // namespace naiad
