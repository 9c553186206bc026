#include "world/query/footing.hpp"

#include <algorithm>

#include "world/query/measures.hpp"

namespace naiad {

bool suits(const Level& level, const SpeciesInfo& species, Point at) {
    if (!on_map(at)) return false;
    const Terrain terrain = level.terrain(at);
    if (terrain == Terrain::deep_water) return species.is(Trait::swims);
    if (is_water(terrain)) return species.is(Trait::swims) || species.is(Trait::flies) || species.is(Trait::clings);
    if (terrain == Terrain::lava) return species.likes_lava() || species.is(Trait::flies) || species.is(Trait::clings);
    if (species.is(Trait::phases)) return !level.is_impassable(at);
    if (terrain == Terrain::closed_door) return species.is(Trait::amorphous);
    return is_ground(terrain) && (!level.has_boulder(at) || species.is(Trait::throws_boulders));
}

std::vector<Point> nearest_free_squares(const Level& level, const SpeciesInfo& species, Point centre) {
    std::vector<Point> found;
    for (int radius = 1; found.empty() && radius < map_width; ++radius) {
        around(centre, radius).for_each([&](Point at) {
            if (steps_between(centre, at) == radius && !level.body_at(at) && suits(level, species, at))
                found.push_back(at);
        });
    }
    return found;
}

SquareSet free_squares(const Level& level, const SpeciesInfo& species) {
    SquareSet squares;
    for (int y = 0; y < map_height; ++y) squares.rows[y] = ~level.opaque().rows[y] & column_range(1, map_width - 1);
    const auto is_open_but_no_ground = [&](Terrain terrain) {
        return !blocks_sight(terrain) && !is_ground(terrain) && level.squares_of(terrain) > 0;
    };
    if (std::ranges::any_of(all_of<Terrain>, is_open_but_no_ground)) {
        SquareSet{squares}.for_each([&](Point at) {
            if (!is_ground(level.tile(at).terrain) && !suits(level, species, at)) squares.remove(at);
        });
    }
    for (const Body& body : level.bodies) {
        if (body.at != nowhere) squares.remove(body.at);
    }
    for (const Segment& segment : level.segments()) squares.remove(segment.at);
    return squares;
}

bool can_squeeze(const Level& level, const Body& body) {
    constexpr int widest_load = 600;
    if (level.branch == Branch::sokoban && body.is_hero()) return false;
    const bool pliant = body.is(Trait::amorphous) || body.is(Trait::unsolid) || body.is(Trait::slithers);
    return (body.species().size < Size::large || pliant) && carried_weight(level, body) <= widest_load;
}

bool beside_door(const Level& level, Point at) {
    return std::ranges::any_of(compass_points, [&](Point offset) { return is_any_door(level.terrain(at + offset)); });
}

}  // namespace naiad
