// The ball and chain that hold the hero, and the leashes that hold pets.
#pragma once

#include "world/play/play.hpp"

namespace naiad {

void end_punishment(Play& play);

/// The hero's ball or chain, or null.
Item* fetter(Play& play, ItemKind which);

/// After a step from `from`. Returns whether the ball had to be dragged, which costs time.
bool drag_ball(Play& play, Point from);

/// For a hero who is about to get there in a bound.
void pull_ball_to(Play& play, Point at);

/// Null if there is none.
Item* leash_of(Play& play, const Body& pet);

/// Pulls the leashed pets alongside, or lets go of those that there is no room for. Returns false if a cursed leash
/// will not let go.
bool may_leave_pets(Play& play);
void unleash(Play& play, Body& pet);

/// Frees whatever a leash, ball or chain holds.
void detach(Play& play, Item& item);

}  // namespace naiad
