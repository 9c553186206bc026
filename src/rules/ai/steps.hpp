// How monsters get from one square to the next.
#pragma once

#include "world/play/play.hpp"

namespace naiad {

using Steps = SmallList<Point, 8>;

enum class Urge : std::uint8_t { towards, away, none };

/// Adjacent, and for a grid bug in line.
inline bool is_within_reach(const Body& monster, Point at) {
    return adjacent(monster.at, at) && (monster.form != Species::grid_bug || !diagonal(monster.at, at));
}

/// The free squares that it can step to, counting doors that it can open.
Steps possible_steps(const Level& level, const Body& monster);

/// The step nearest to the goal, or farthest, or any. It mostly avoids the squares that it has just come from, which
/// gets it round corners.
std::optional<Point> choose_step(Play& play, const Body& monster, const Steps& steps, Point goal, Urge urge);

void take_step(Play& play, Body& monster, Point to);

/// The freshest of the hero's footprints next to a square.
std::optional<Point> trail_beside(const Hero& hero, Point at);

}  // namespace naiad
