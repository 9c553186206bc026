#include "world/make/chute.hpp"
#include "world/make/landscape.hpp"

namespace naiad {
namespace {

/// A shorter row lies within the puzzle, where a boulder must be able to stop.
constexpr int shortest_row = 6;

bool is_gap_at(const Level& level, Point at) {
    const Trap* trap = on_map(at) ? level.trap_at(at) : nullptr;
    return trap != nullptr && is_gap(trap->kind);
}

bool is_walled_gap(const Level& level, Point at, Point along) {
    const Point across{along.y, along.x};
    return is_gap_at(level, at) && is_rock(level.terrain(at + across)) && is_rock(level.terrain(at - across));
}

/// Whether a long row runs on from here between walls, away from where the hero comes from.
bool heads_row(const Level& level, Point at, Point along) {
    for (int step = 0; step < shortest_row; ++step) {
        if (!is_walled_gap(level, at + Point{along.x * step, along.y * step}, along)) return false;
    }
    if (is_walled_gap(level, at - along, along)) return false;
    SquareSet open;
    whole_map.for_each([&](Point square) { open.set(square, square != at && is_ground(level.terrain(square))); });
    return connected_to(open, level.find(Terrain::down_stairs)).has(at - along);
}

}  // namespace

void lay_chutes(Level& level) {
    std::vector<Trap> chutes;
    for (const Trap& trap : level.traps()) {
        for (const Point along : four_sides) {
            // Its own track runs into the walls, so that a step on it never disturbs the puzzle.
            if (heads_row(level, trap.at, along))
                chutes.push_back(
                    {.at = trap.at, .kind = TrapKind::rolling_boulder, .seen = true, .run = {along.y, along.x}});
        }
    }
    for (const Trap& chute : chutes) level.add_trap(chute);
}

}  // namespace naiad
