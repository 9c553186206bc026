// Digging through walls and floors, by pick, wand or spell.
#pragma once

#include "world/play/play.hpp"

namespace naiad {

/// For rock that nothing digs.
bool is_too_hard(const Level& level, Point at);

/// Makes a way through rock, a wall, a tree or a shut door. Returns false if the square is nothing of the kind.
bool dig_through(Play& play, Point at);

void zap_tunnel(Play& play, Point step);

/// Digs the square that the hero is on down to a pit, or right through.
void dig_down(Play& play, TrapKind result);
void zap_ceiling(Play& play);

/// A new pit or hole, into which whoever is there falls.
void open_ground(Play& play, Point at, TrapKind kind);

/// Takes the headstone's words away, to the shame of a hero who should know better.
void desecrate_grave(Play& play, Point at);

/// What is left where rock, a wall, a tree or a door has been dug through.
Terrain dug_out(const Level& level, Point at);

/// For a square that is about to become a pit or a hole. Returns whether water or lava has filled it instead.
bool flood_from_beside(Play& play, Point at);

}  // namespace naiad
