// Where stairs, holes and level teleports lead.
#pragma once

#include "world/state/game.hpp"

namespace naiad {

/// Null if the square has none.
const Exit* exit_at(const Level& level, Point at);

/// Where the stairs on a square lead. Nothing if it is out of the dungeon.
std::optional<Address> end_of_stairs(const Game& game, Point at);

/// Where a fall of so many levels ends. Nothing if there is no way down.
std::optional<Address> level_below(const Game& game, int levels = 1);
std::optional<Address> level_above(const Game& game);
/// Where one who rises out of the first level goes. Nothing without the Amulet.
std::optional<Address> way_to_the_planes(const Game& game);
bool can_dig_down(const Game& game);

/// The level that a teleport to this depth reaches, which is in the hero's branch or on the way to it.
Address level_at_depth(const Game& game, int depth);

/// Whether the hero may go below the home of the Quest.
bool may_go_questing(const Game& game);

/// As the status line has it: "Dlvl:5", "Home 2", "Earth".
std::string level_label(const Atlas& atlas, Address level);

/// Where one who arrives on a level has come from.
struct Approach {
    bool from_below = false;
    bool from_keep = false;
    bool by_portal = false;
};

/// Whether one who comes to the level does so within its keep.
bool ends_in_keep(const Level& level, bool from_keep);

/// The open squares that the hero may turn up on. There is always one, if perhaps an occupied one.
SquareSet landing_squares(const Level& level, Approach approach = {});

/// The stairs or the portal that lead back. `nowhere` if there are none.
Point way_back(const Level& level, Address origin, Approach approach = {});

/// How deep a fall or a random teleport can go in the hero's branch. None skips the middle of the Quest.
int deepest_by_chance(const Game& game);

}  // namespace naiad
