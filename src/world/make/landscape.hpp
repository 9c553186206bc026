// The shapes of levels that are not rooms and corridors. Each is a set of open squares, all connected.
#pragma once

#include "lore/dungeon/blueprint.hpp"
#include "world/play/play.hpp"

namespace naiad {

/// All of the map that may be open. A rim is left for the walls.
inline constexpr Area inner_map{{2, 1}, {map_width - 2, map_height - 2}};

/// Each leaves the `clearing` wholly open. An empty area will do.
SquareSet shape_cavern(Dice& dice, Area clearing);
struct MazeStyle {
    Point cell{1, 1};  // the width of its passages, each way
    int wall = 1;
    bool has_dead_ends = true;
    bool of_corridors = false;
};
/// For a level that is nothing but maze.
MazeStyle roll_maze_style(Dice& dice, MazeCut cut = MazeCut::any);
SquareSet shape_maze(Dice& dice, Area clearing, const MazeStyle& style);

/// A maze of narrow passages within a region of any shape. It has a way out wherever the region touches `outside`.
SquareSet shape_maze_within(Dice& dice, const SquareSet& region, const SquareSet& outside);

/// The squares of `open` that can be walked to from one of them, without a diagonal step.
SquareSet connected_to(const SquareSet& open, Point from);

/// Turns the stone around open ground into walls, and gives every wall and door its shape.
void raise_walls(Level& level);

}  // namespace naiad
