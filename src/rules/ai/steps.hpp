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
Steps possible_steps(Play& play, const Body& monster);
/// Adds the squares of those beside it that it would attack or push past.
void add_steps_onto(Play& play, const Body& monster, Steps& steps,
                    bool (*wanted)(const Body& monster, const Body& other));

/// The step nearest to the goal, or farthest, or any. It mostly avoids the squares that it has just come from, which
/// gets it round corners.
std::optional<Point> choose_step(Play& play, const Body& monster, const Steps& steps, Point goal, Urge urge);

void take_step(Play& play, Body& monster, Point to);

/// The freshest of the hero's footprints next to a square.
std::optional<Point> trail_beside(const Hero& hero, Point at);

}  // namespace naiad
