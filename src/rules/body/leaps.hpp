// The hero through the air.
#pragma once

#include "world/play/play.hpp"

namespace naiad {

/// Asks where to. With a `squared_reach` of 0 it is a knight's move. Returns whether the hero jumped.
bool jump(Play& play, int squared_reach);

inline bool is_weightless(Play& play) { return play.hero().has(Property::levitation) || play.level.site == Site::air; }

/// A floating hero is pushed back by what they throw or kick.
void recoil(Play& play, Point step, int distance);

/// Through the air, until something is in the way. What is held stays where it is.
void throw_back(Play& play, Body& body, Point step, int distance);

}  // namespace naiad
