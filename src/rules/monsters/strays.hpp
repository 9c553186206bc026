// Monsters and items that leave the level without the hero.
#pragma once

#include "world/play/play.hpp"

namespace naiad {

void send_away(Play& play, Body& monster, Address to);
void send_away(Play& play, Item& item, Address to);

/// Puts on the map whatever has been sent to the level that the hero has just come to.
void receive_strays(Play& play);

/// Onto a free square. Returns the monster, if it is one.
Body* unpack_stray(Play& play, const Stray& stray, Point at);

/// Takes a monster off the level with all that it carries, and without its dying.
void dismiss(Play& play, Body& monster);

/// After it has grown hungry.
inline constexpr int turns_until_pet_starves = 750;

/// What the turns that a monster has spent away from the hero do to it.
void catch_up(Play& play, Body& monster, int absence);

}  // namespace naiad
