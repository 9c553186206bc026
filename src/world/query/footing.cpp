#include "world/query/footing.hpp"

#include <algorithm>

#include "world/query/load.hpp"

namespace naiad {

std::vector<Point> nearest_free_squares(const Level& level, const SpeciesInfo& species, Point centre) {
    std::vector<Point> found;
    found.reserve(compass_points.size());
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
    return body.species().has(Habit::squeezes) && carried_weight(level, body) <= widest_load;
}

bool beside_door(const Level& level, Point at) {
    return std::ranges::any_of(compass_points, [&](Point offset) { return is_any_door(level.terrain(at + offset)); });
}

bool is_under_water(const Level& level, const Body& body) {
    const Terrain terrain = level.terrain(body.at);
    return is_water(terrain) &&
           (terrain == Terrain::deep_water || (!stays_aloft(body) && !body.has(Property::water_walking)));
}

bool can_live_under_water(const Body& body) {
    return body.species().traits.has_any({Trait::swims, Trait::amphibious, Trait::breathless}) ||
           body.has(Property::magical_breathing);
}

bool is_at_brink(const Level& level, const Body& body) {
    const Trap* trap = level.trap_at(body.at);
    return trap != nullptr && trap->seen && is_gap(trap->kind) && body.stuck_turns == 0;
}

bool slips_between_bars(const SpeciesInfo& species) {
    return species.size == Size::tiny || species.is_slight() || species.is(Trait::phases) ||
           (species.is(Trait::slithers) && species.size < Size::large);
}

bool can_roll(const Level& level, Point from, Point to) {
    return !blocks_way(level.terrain(to)) && !level.has_boulder(to) && !doorway_bars_step(level, from, to) &&
           (level.branch != Branch::sokoban || !diagonal(from, to));
}

}  // namespace naiad
