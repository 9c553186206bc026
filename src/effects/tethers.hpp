// The ball and chain that hold the hero, and the leashes that hold pets.
#pragma once

#include "play/play.hpp"

namespace naiad {

void punish(Play& play);
void end_punishment(Play& play);

/// The hero's ball or chain, or null.
Item* fetter(Play& play, ItemKind which);

/// After a step from `from`. Returns whether the ball had to be dragged, which costs time.
bool drag_ball(Play& play, Point from);

/// For a hero who is about to get there in a bound.
void pull_ball_to(Play& play, Point at);

void unleash(Play& play, Body& pet);

/// Frees whatever a leash, ball or chain holds.
void detach(Play& play, Item& item);

/// After a step from `from`: a pet that lags is tugged at, chokes on a cursed leash, or slips it.
void tug_leashes(Play& play, Point from);

}  // namespace naiad
