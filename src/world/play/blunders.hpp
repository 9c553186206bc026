// The questions of `extra_warnings` before a deed that may be fatal. They go by what the hero knows, so that neither a
// question nor its absence gives anything away. Each returns whether the deed goes ahead.
#pragma once

#include "world/play/play.hpp"

namespace naiad {

bool dares_to_eat(Play& play, const Item& food);
/// With the hands.
bool dares_to_touch(Play& play, const Item& item);
bool dares_to_kick_at(Play& play, Point at);
bool dares_to_wear(Play& play, const Item& item);
bool dares_to_take_off(Play& play, const Item& item);
bool dares_to_read(Play& play, const Item& item);
/// `source` is a wand, or the book of a spell.
bool dares_to_aim(Play& play, ItemKind source, Direction direction);

bool dares_to_strike(Play& play, const Body& monster);
bool dares_to_kick(Play& play, const Body& monster);
bool dares_to_mount(Play& play, int worst_slip);

/// Before the dice decide whether the step goes astray.
bool dares_to_reel(Play& play);
bool dares_to_enter(Play& play, Point at);
/// Down stairs, or into a pit or a hole.
bool dares_to_fall(Play& play);
/// By ending levitation at will.
bool dares_to_land(Play& play);

}  // namespace naiad
