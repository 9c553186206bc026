// Teleporting, within a level and between levels.
#pragma once

#include "world/play/play.hpp"

namespace naiad {

/// With guidance that is `given`, the hero needs no teleport control to choose the square.
enum class Guidance : bool { own, given };

/// To any free square of dry ground. Nothing happens if there is none.
void displace(Play& play, Body& body);
/// The same, unless it is a monster and the level forbids teleporting.
void teleport_at_random(Play& play, Body& body);

/// A hero with teleport control is asked where to.
void teleport(Play& play, Body& body, Guidance guidance = Guidance::own);

/// At will or by a trap, when leashed pets come along.
void teleport_with_pets(Play& play, Body& body);

/// A hero with teleport control is asked which.
void teleport_to_other_level(Play& play, Body& body);

/// Anywhere from the top to three levels further down.
int random_depth(Play& play);

/// Whether the hero has the ability, and is practised enough to call on it.
bool teleports_at_will(Play& play);
/// Returns false, and says so, if the hero has not the power.
bool pay_for_teleport(Play& play);

void teleport_item(Play& play, Item& item);

/// To a square that is free.
void teleport_to(Play& play, Body& body, Point at);

/// For the hero, who stands on a portal.
void enter_portal(Play& play);

void appear_beside_hero(Play& play, Body& monster);

}  // namespace naiad
