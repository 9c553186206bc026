// The things that monsters use in some editions only. Each function is for rules under which they do.
#pragma once

#include "world/play/play.hpp"

namespace naiad {

/// Whether it is such a thing, and worth picking up.
bool is_gadget(const Item& item);
/// A camera, or a wand of teleportation or undead turning, at a hero who is in line. Returns whether it used one.
bool use_gadget_on_hero(Play& play, Body& monster);
/// Returns whether it took something out of a bag or a box that it carries.
bool rummage(Play& play, Body& monster);

}  // namespace naiad
