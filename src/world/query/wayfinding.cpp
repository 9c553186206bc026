#include "world/query/wayfinding.hpp"

#include <algorithm>

#include "world/query/footing.hpp"
#include "world/query/ways.hpp"

namespace naiad {
namespace {

bool has_known_boulder(const Level& level, Point at) {
    return level.memory[at].recalled.has(Recalled::item) && level.memory[at].item == ItemKind::boulder;
}

bool seems_tight(const Level& level, Point from, Point to) {
    const auto is_solid = [&](Point at) {
        return known_ground(level, at) < Ground::doorway ||
               (level.branch == Branch::sokoban && has_known_boulder(level, at));
    };
    return diagonal(from, to) && is_solid({from.x, to.y}) && is_solid({to.x, from.y});
}

struct Walker {
    const Level& level;
    bool squeezes = true;
    bool floats = false;
    Detours detours = Detours::no;

    bool can_step(Point from, Point to) const {
        const bool floats_over = floats && is_any_of(known_ground(level, to), Ground::water, Ground::lava) &&
                                 !(has_known_frame(level, from) && diagonal(from, to));
        if (!floats_over && !seems_walkable(level, from, to)) return false;
        if (is_known_locked(level, to) || (!squeezes && seems_tight(level, from, to))) return false;
        const Body* monster = detours == Detours::yes && has_barred_the_way(level, to) ? level.body_at(to) : nullptr;
        return monster == nullptr || monster->tame();
    }
};

/// A tower's ladders are of no use to one who is outside it, nor the stairs around it to one within.
std::vector<Exit> known_stairs(const Level& level, bool from_keep) {
    std::vector<Exit> stairs;
    whole_map.for_each([&](Point at) {
        const Ground ground = known_ground(level, at);
        if (ground < Ground::up_stairs || ground > Ground::down_ladder) return;
        if (level.is_in_keep(at) != ends_in_keep(level, from_keep)) return;
        const int down = is_any_of(ground, Ground::up_stairs, Ground::up_ladder) ? -1 : 1;
        const Exit* exit = exit_at(level, at);
        stairs.push_back({at, exit != nullptr ? exit->to : Address{level.branch, level.depth + down}});
    });
    return stairs;
}

}  // namespace

bool seems_passable(const Level& level, Point at) {
    const Ground ground = known_ground(level, at);
    if (!is_door(ground) && (ground < Ground::floor || ground >= Ground::water)) return false;
    if (const Trap* trap = level.trap_at(at); trap != nullptr && trap->seen && trap->kind != TrapKind::vibrating_square)
        return false;
    return !has_known_boulder(level, at);
}

bool seems_walkable(const Level& level, Point from, Point to) {
    const bool framed = has_known_frame(level, from) || has_known_frame(level, to);
    return seems_passable(level, to) && !(framed && diagonal(from, to));
}

std::optional<Point> first_step(const Game& game, const std::function<int(Point)>& score, Detours detours) {
    const Level& level = game.level;
    const Point from = game.hero_body().at;
    const Walker pathfinder{.level = level,
                            .squeezes = can_squeeze(level, game.hero_body()),
                            .floats = is_airborne(game.hero_body()),
                            .detours = detours};
    Grid<std::int8_t> opening;  // for each square reached, 1 + the index of the first step towards it
    std::vector<Point> frontier{from};
    opening[from] = -1;
    Point best = from;
    int best_score = score(from);
    for (std::size_t next = 0; next < frontier.size() && best_score > 0; ++next) {
        const Point at = frontier[next];
        if (const int own = score(at); own < best_score) {
            best = at;
            best_score = own;
        }
        // Straight steps first, so that the way does not zigzag.
        for (const int index : {0, 2, 4, 6, 1, 3, 5, 7}) {
            const Point to = at + compass_points[index];
            if (!on_map(to) || opening[to] != 0 || !pathfinder.can_step(at, to)) continue;
            opening[to] = at == from ? static_cast<std::int8_t>(index + 1) : opening[at];
            frontier.push_back(to);
        }
    }
    return best == from ? std::nullopt : std::optional(compass_points[opening[best] - 1]);
}

std::vector<const Level*> visited_levels(const Game& game) {
    std::vector<const Level*> levels{&game.level};
    for (const auto& level : game.other_levels) levels.push_back(level.get());
    return levels;
}

Point stairs_towards(const Game& game, Address goal) {
    std::vector<const Level*> unreached = visited_levels(game);
    unreached.erase(unreached.begin());
    const bool from_keep = game.level.is_in_keep(game.hero_body().at);
    // Each level, with the first stairs on the way to it.
    std::vector<Exit> frontier = known_stairs(game.level, from_keep);
    for (std::size_t next = 0; next < frontier.size(); ++next) {
        const Exit way = frontier[next];
        const auto level = std::ranges::find(unreached, way.to, &Level::address);
        if (level == unreached.end()) continue;
        if (way.to == goal) return way.at;
        for (const Exit& stairs : known_stairs(**level, from_keep)) frontier.push_back({way.at, stairs.to});
        unreached.erase(level);
    }
    return nowhere;
}

}  // namespace naiad
