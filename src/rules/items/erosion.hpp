// Rust, corrosion, rot and burns.
#pragma once

#include "world/play/play.hpp"
#include "world/query/frailty.hpp"

namespace naiad {

/// Grease takes the harm, and half the time wears off. Returns whether there was any.
bool grease_protects(Play& play, Item& item);

/// One degree more, unless the item is proof, lucky, or ruined already. Returns whether it was harmed.
bool erode(Play& play, Item& item, Erosion erosion);

/// The same, past any grease. Returns whether it has gone beyond the worst, and so should be destroyed.
bool wear_out(Play& play, Item& item, Erosion erosion);

/// Whether a resistance that comes from gear, or a dwarvish cloak, keeps the element from one of a body's things.
bool gear_shields(Play& play, const Body& body, Property resistance);

/// Erodes one piece of what a body wears. Returns whether the torso was struck, and so the pack with it.
bool erode_armor(Play& play, Body& body, Erosion erosion);

/// The hero's outermost layer, unless one of the smaller pieces takes its place. Null if no armor is worn.
Item* some_armor(Play& play);

}  // namespace naiad
