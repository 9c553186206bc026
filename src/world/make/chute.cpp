#include "world/make/chute.hpp"
#include "world/make/landscape.hpp"

namespace naiad {
namespace {

/// A shorter row lies within the puzzle, where a boulder must be able to stop.
constexpr int shortest_row = 6;

bool is_gap_at(const Level& level, Point at) {
    const Trap* trap = on_map(at) ? level.trap_at(at) : nullptr;
    return trap != nullptr && (is_pit(trap->kind) || is_hole(trap->kind));
}

/// Whether a long row begins here, at the end that the hero comes to.
bool heads_row(const Level& level, Point at, Point along) {
    for (int step = 0; step < shortest_row; ++step) {
        if (!is_gap_at(level, at + Point{along.x * step, 0})) return false;
    }
    if (is_gap_at(level, at - along)) return false;
    SquareSet open;
    whole_map.for_each([&](Point square) { open.set(square, square != at && is_ground(level.terrain(square))); });
    return connected_to(open, level.find(Terrain::down_stairs)).has(at - along);
}

}  // namespace

void lay_chutes(Level& level) {
    std::vector<Point> heads;
    for (const Trap& trap : level.traps()) {
        if (heads_row(level, trap.at, {1, 0}) || heads_row(level, trap.at, {-1, 0})) heads.push_back(trap.at);
    }
    // Its own track runs into the walls, so that a step on it never disturbs the puzzle.
    for (const Point at : heads)
        level.add_trap({.at = at, .kind = TrapKind::rolling_boulder, .seen = true, .run = {0, 1}});
}

}  // namespace naiad
