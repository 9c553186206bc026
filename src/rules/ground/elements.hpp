// Fire, frost and the other elements, as they meet ground and bodies.
#pragma once

#include "world/play/play.hpp"

namespace naiad {

/// The property that keeps a body from harm by it. Not for `Harm::physical`.
Property resistance_to(Harm element);

/// Melts, freezes, boils and burns a square, and what lies there. Returns how much of a ray's range that takes.
int strike_ground(Play& play, Point at, Harm element, Doer doer);

void thaw(Play& play, Point at);

/// Fire makes an iron golem whole, and lightning a flesh golem.
void feed_golem(Body& body, Harm element, int damage);

/// As `feed_golem`, for a blow, a blast or a defence, which may also slow it.
void stir_golem(Play& play, Body& body, Harm element, int damage);

}  // namespace naiad
