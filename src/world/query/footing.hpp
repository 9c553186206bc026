// Where a body can be, and which steps it can take.
#pragma once

#include <vector>

#include "world/state/level.hpp"

namespace naiad {

/// Whether it is above whatever lies on the ground.
inline bool is_airborne(const Body& body) { return body.has(Property::levitation) || body.has(Property::flying); }

/// Whether this species would be put on, or would willingly be on, the square. It may be occupied.
bool suits(const Level& level, const SpeciesInfo& species, Point at);

/// The free squares that suit the species and are nearest to `centre`, itself excluded. Empty if there are none.
std::vector<Point> nearest_free_squares(const Level& level, const SpeciesInfo& species, Point centre);

/// Every free square that suits the species.
SquareSet free_squares(const Level& level, const SpeciesInfo& species);

/// A door's frame bars a diagonal step into or out of it.
inline bool doorway_bars_step(const Level& level, Point from, Point to) {
    return diagonal(from, to) && (has_door(level.terrain(from)) || has_door(level.terrain(to)));
}

/// Whether a diagonal step passes between two squares of rock.
inline bool is_tight_squeeze(const Level& level, Point from, Point to) {
    const auto is_solid = [&](Point at) {
        return is_rock(level.terrain(at)) || (level.branch == Branch::sokoban && level.has_boulder(at));
    };
    return diagonal(from, to) && is_solid({from.x, to.y}) && is_solid({to.x, from.y});
}

bool can_squeeze(const Level& level, const Body& body);

bool beside_door(const Level& level, Point at);

}  // namespace naiad
