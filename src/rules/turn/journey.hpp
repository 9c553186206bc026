// Going from one level to another.
#pragma once

#include "world/play/play.hpp"

namespace naiad {

/// Makes the change of level that `Game::journey` asks for. Every reference into the old level dies with it.
void make_journey(Play& play);

/// Puts the hero on a square, and any monster that is there beside it.
void place_hero(Play& play, Point at);

}  // namespace naiad
