// Where a body can be, and which steps it can take.
#pragma once

#include <vector>

#include "world/state/level.hpp"

namespace naiad {

/// Whether it is above whatever lies on the ground.
inline bool is_airborne(const Body& body) { return body.has(Property::levitation) || body.has(Property::flying); }

/// Whether this species would be put on, or would willingly be on, the square. It may be occupied.
inline bool suits(const Level& level, const SpeciesInfo& species, Point at) {
    if (!on_map(at)) return false;
    const Terrain terrain = level.tile(at).terrain;
    if (terrain == Terrain::deep_water) return species.is(Trait::swims);
    if (is_water(terrain)) return species.is(Trait::swims) || species.is(Trait::flies) || species.is(Trait::clings);
    if (terrain == Terrain::lava) return species.likes_lava() || species.is(Trait::flies) || species.is(Trait::clings);
    if (species.is(Trait::phases)) return !level.stops_phaser(at);
    if (terrain == Terrain::closed_door) return species.is(Trait::amorphous);
    return is_ground(terrain) && (!level.has_boulder(at) || species.is(Trait::throws_boulders));
}

/// The free squares that suit the species and are nearest to `centre`, itself excluded. Empty if there are none.
std::vector<Point> nearest_free_squares(const Level& level, const SpeciesInfo& species, Point centre);

/// Every free square that suits the species.
SquareSet free_squares(const Level& level, const SpeciesInfo& species);

/// A door's frame bars a diagonal step into or out of it.
inline bool doorway_bars_step(const Level& level, Point from, Point to) {
    return diagonal(from, to) && (level.has_frame(from) || level.has_frame(to));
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

/// Whether water or lava that has a surface bears it.
inline bool stays_aloft(const Body& body) { return is_airborne(body) || body.is(Trait::clings); }
/// In the water and not on it.
bool is_under_water(const Level& level, const Body& body);
bool can_live_under_water(const Body& body);
/// On the square of a known pit or hole, and not down in it.
bool is_at_brink(const Level& level, const Body& body);
bool slips_between_bars(const SpeciesInfo& species);
inline bool eats_bars(const SpeciesInfo& species) { return species.does(Harm::rust) || species.does(Harm::corrode); }

/// By its form, or for a time by a god's gift.
inline bool phases(const Body& body) { return body.is(Trait::phases) || body.timed().has(Property::phasing); }
/// Whether the ground lets a boulder be pushed from one square to the next.
bool can_roll(const Level& level, Point from, Point to);

/// A room's floor, or the passage of a maze that is made of corridors.
inline bool is_bare_ground(const Level& level, Point at) {
    return level.terrain(at) == Terrain::floor ||
           (level.terrain(at) == Terrain::corridor && level.squares_of(Terrain::floor) == 0);
}

}  // namespace naiad
