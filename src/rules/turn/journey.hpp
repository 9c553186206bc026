// Going from one level to another.
#pragma once

#include "world/play/play.hpp"

namespace naiad {

/// Makes the change of level that `Game::journey` asks for. Every reference into the old level dies with it.
void make_journey(Play& play);

/// Puts the hero on a square, and any monster that is there beside it.
void place_hero(Play& play, Point at);

/// Gives a new game the dungeon of another seed. The hero, the pet and the dice stay as they are.
void lay_out_anew(Game& game, std::uint64_t seed);

}  // namespace naiad
