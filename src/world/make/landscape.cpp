#include "world/make/landscape.hpp"
#include <algorithm>

namespace naiad {
namespace {

SquareSet smoothed(const SquareSet& open) {
    SquareSet next;
    inner_map.for_each([&](Point at) {
        const RowBits columns = column_range(at.x - 1, at.x + 1);
        std::size_t near = 0;
        for (int y = at.y - 1; y <= at.y + 1; ++y) near += squares_in(open.rows[y] & columns);
        next.set(at, near >= 5);
    });
    return next;
}

void tunnel(SquareSet& open, Dice& dice, Point at, const SquareSet& goal) {
    Point nearest = goal[0];
    goal.for_each(
        [&](Point other) { nearest = squared_distance(at, other) < squared_distance(at, nearest) ? other : nearest; });
    while (at != nearest) {
        const Point way = nearest - at;
        at = at + (dice.chance(magnitude(way.x), magnitude(way.x) + magnitude(way.y)) ? Point{sign(way.x), 0}
                                                                                      : Point{0, sign(way.y)});
        open.add(at);
    }
}

void join_caves(SquareSet& open, Dice& dice) {
    while (true) {
        const SquareSet first = connected_to(open, open[0]);
        SquareSet rest = open;
        rest -= first;
        if (rest.empty()) return;
        tunnel(open, dice, dice.pick(rest), first);
    }
}

void wander(Dice& dice, const SquareSet& region, SquareSet& open, Point from) {
    open.add(from);
    std::array sides = four_sides;
    dice.shuffle(sides);
    for (const Point side : sides) {
        const Point to = from + side + side;
        if (!on_map(to) || !region.has(from + side) || !region.has(to) || open.has(to)) continue;
        open.add(from + side);
        wander(dice, region, open, to);
    }
}

/// By the shortest way that stays in the region.
void lead_in(const SquareSet& region, SquareSet& open, Point from) {
    const auto touches = [&](Point at) {
        return std::ranges::any_of(four_sides, [&](Point side) { return at + side != from && open.has(at + side); });
    };
    open.add(from);
    if (touches(from)) return;
    for (const Point side : four_sides) {
        if (region.has(from + side) && touches(from + side)) return open.add(from + side);
    }
}

bool is_masonry(const Level& level, Point at) {
    const Terrain terrain = level.terrain(at);
    return is_any_door(terrain) || is_any_of(terrain, Terrain::wall, Terrain::iron_bars, Terrain::raised_drawbridge);
}

/// A wall runs on to its neighbour only where that can be seen, so that a thick one shows just its outline.
bool runs_on(const Level& level, Point at, Point side) {
    const Point across{side.y, side.x};
    const std::array flanks{at + across, at - across, at + side + across, at + side - across};
    return is_masonry(level, at + side) && std::ranges::any_of(flanks, [&](Point flank) {
               return !is_any_of(level.terrain(flank), Terrain::stone, Terrain::wall);
           });
}

WallShape shape_of_wall(const Level& level, Point at) {
    using enum WallShape;
    // One bit for each of `four_sides`: north, east, south, west.
    constexpr WallShape by_sides[] = {horizontal, vertical,  horizontal, bottom_left,  vertical,   vertical,
                                      top_left,   tee_right, horizontal, bottom_right, horizontal, tee_up,
                                      top_right,  tee_left,  tee_down,   cross};
    std::size_t sides = 0;
    for (std::size_t index = 0; index < four_sides.size(); ++index)
        sides |= runs_on(level, at, four_sides[index]) ? 1U << index : 0U;
    return by_sides[sides];
}

}  // namespace

SquareSet shape_cavern(Dice& dice, Area clearing) {
    SquareSet open;
    inner_map.for_each([&](Point at) { open.set(at, dice.chance(53, 100)); });
    for (int pass = 0; pass < 3; ++pass) open = smoothed(open);
    open.add(clearing);
    join_caves(open, dice);
    return open;
}

MazeStyle roll_maze_style(Dice& dice, MazeCut cut) {
    if (cut == MazeCut::narrow) return {};
    if (cut != MazeCut::any) {
        const int width = dice.die(cut == MazeCut::thick ? 2 : 4);
        return {.cell = {width, width}, .wall = cut == MazeCut::thick ? dice.between(2, 3) : 1};
    }
    MazeStyle style;
    if (dice.chance(1, 2)) {
        const int width = dice.die(4);
        style.cell = {width, width};
        style.wall = std::clamp(dice.die(4) - width, 1, 3);
    }
    style.has_dead_ends = !dice.chance(1, 5);
    style.of_corridors = dice.chance(1, 3);
    return style;
}

SquareSet shape_maze(Dice& dice, Area clearing, const MazeStyle& style) {
    const Point cell = style.cell;
    const auto cell_at = [&](Point corner) { return Area{corner, corner + cell - Point{1, 1}}; };
    const auto beyond = [&](Point corner, Point side) {
        return corner + Point{side.x * (cell.x + style.wall), side.y * (cell.y + style.wall)};
    };
    bool at_new_cell = true;
    SquareSet open;
    std::vector<Point> trail{inner_map.first};
    open.add(cell_at(trail.back()));
    while (!trail.empty()) {
        const Point from = trail.back();
        SmallList<Point, 4> ways;
        SmallList<Point, 4> loops;
        for (const Point side : four_sides) {
            const Point to = beyond(from, side);
            if (!inner_map.contains(to) || !inner_map.contains(cell_at(to).last)) continue;
            // Now and then it breaks into a passage that is there already, so that there are loops.
            if (!open.has(to) || dice.chance(1, 40)) ways.push_back(to);
            else if (trail.size() < 2 || to != trail[trail.size() - 2]) loops.push_back(to);
        }
        if (std::exchange(at_new_cell, false) && ways.empty() && !style.has_dead_ends) ways = loops;
        if (ways.empty()) {
            trail.pop_back();
            continue;
        }
        const Point to = dice.pick(ways);
        at_new_cell = !open.has(to);
        if (at_new_cell) trail.push_back(to);
        open.add(Area{{std::min(from.x, to.x), std::min(from.y, to.y)},
                      cell_at({std::max(from.x, to.x), std::max(from.y, to.y)}).last});
    }
    open.add(clearing);
    return open;
}

SquareSet shape_maze_within(Dice& dice, const SquareSet& region, const SquareSet& outside) {
    SquareSet open;
    for (SquareSet rest = region; !rest.empty();) {
        const Point first = rest[0];
        const SquareSet part = connected_to(rest, first);
        part.for_each([&](Point at) {
            if ((at.x - first.x) % 2 == 0 && (at.y - first.y) % 2 == 0 && !open.has(at)) wander(dice, part, open, at);
        });
        rest -= part;
    }
    region.for_each([&](Point at) {
        if (!open.has(at) && std::ranges::any_of(four_sides, [&](Point side) { return outside.has(at + side); }))
            lead_in(region, open, at);
    });
    return open;
}

SquareSet connected_to(const SquareSet& open, Point from) {
    SquareSet reached;
    reached.add(from);
    for (SquareSet before; before != reached;) {
        before = reached;
        for (int y = 0; y < map_height; ++y) {
            const RowBits row = reached.rows[y];
            const RowBits beside = (y > 0 ? reached.rows[y - 1] : 0) | (y + 1 < map_height ? reached.rows[y + 1] : 0);
            reached.rows[y] |= (row << 1U | row >> 1U | beside) & open.rows[y];
        }
    }
    return reached;
}

void raise_walls(Level& level) {
    SquareSet beside_open_ground;
    whole_map.for_each([&](Point at) {
        const Terrain terrain = level.tile(at).terrain;
        if (!blocks_way(terrain) && !is_any_door(terrain) && terrain != Terrain::corridor)
            beside_open_ground.add_around(at);
    });
    beside_open_ground.for_each_in(whole_map, [&](Point at) {
        if (level.tile(at).terrain == Terrain::stone) level.set_terrain(at, Terrain::wall);
    });
    whole_map.for_each([&](Point at) {
        if (!is_masonry(level, at)) return;
        Tile tile = level.tile(at);
        tile.shape = shape_of_wall(level, at);
        level.set_tile(at, tile);
    });
}

}  // namespace naiad
