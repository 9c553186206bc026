// The ways from a new level to others.
#pragma once

#include "world/play/play.hpp"

namespace naiad {

/// How far from the vibrating square the invocation changes the ground, with a shore beyond its moat.
inline constexpr int invocation_reach = 6;

// Of the hero's level, by its place in the atlas.
bool has_stairs_up(const Game& game);
bool has_stairs_down(const Game& game);

/// Adds the stairs and portals to other branches, and says where each leads. All else must be in place.
void link_exits(Play& play, Dice& dice);

}  // namespace naiad
