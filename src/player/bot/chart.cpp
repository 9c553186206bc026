#include "player/bot/chart.hpp"

#include <algorithm>

namespace naiad {
namespace {

Ground ground_at(const View& view, Point at) { return on_map(at) ? view.map[at].ground : Ground::stone; }

bool is_walkable(Ground ground) {
    return ground == Ground::doorway || is_door_frame(ground) || (ground >= Ground::floor && ground < Ground::water);
}

/// On the Rogue level, which is drawn without colour, every doorway does.
bool bars_diagonals(const View& view, Point at) {
    const Ground ground = ground_at(view, at);
    return is_door_frame(ground) || (ground == Ground::doorway && view.map[view.hero].colour == Colour::gray);
}

bool is_wall(Ground ground) { return is_any_of(ground, Ground::vertical_wall, Ground::horizontal_wall); }

}  // namespace

bool Chart::can_enter(const View& view, Point at, Nerve nerve) const {
    if (!is_walkable(ground_at(view, at)) || obstacles_[at] >= patience) return false;
    const Cell& cell = view.map[at];
    const bool boulder = cell.shown == Shown::item && cell.symbol == symbol_of(ItemClass::rock);
    const bool occupied = cell.shown == Shown::monster && !cell.marks.has(CellMark::pet);
    return nerve == Nerve::bold || (cell.shown != Shown::trap && !boulder && !occupied);
}

std::optional<Point> Chart::step_to(const View& view, const Goal& goal, Nerve nerve) const {
    std::vector<std::pair<Point, Point>> frontier{{view.hero, {}}};  // each square, and the first step to it
    SquareSet reached;
    reached.add(view.hero);
    for (std::size_t next = 0; next < frontier.size(); ++next) {
        const auto [at, first] = frontier[next];
        if (goal(at)) return first;
        for (const int index : {0, 2, 4, 6, 1, 3, 5, 7}) {
            const Point to = at + compass_points[index];
            if (!on_map(to) || reached.has(to) || !can_enter(view, to, nerve)) continue;
            if (diagonal(at, to) && (bars_diagonals(view, at) || bars_diagonals(view, to))) continue;
            reached.add(to);
            frontier.emplace_back(to, next == 0 ? compass_points[index] : first);
        }
    }
    return std::nullopt;
}

bool Chart::borders_the_unknown(const View& view, Point at) const {
    return !trodden_.has(at) && std::ranges::any_of(compass_points, [&](Point offset) {
        return ground_at(view, at + offset) == Ground::unexplored;
    });
}

bool Chart::may_hide_a_way(const View& view, Point at, int rounds) const {
    const auto ways =
        std::ranges::count_if(four_sides, [&](Point side) { return is_walkable(ground_at(view, at + side)); });
    if (ways <= 1) return searches_[at] < 2 * rounds;
    // Walls are tried only once the dead ends have had their turn.
    return std::ranges::any_of(four_sides, [&](Point side) {
        const Point wall = at + side;
        const auto unknown = [&](int steps) {
            return ground_at(view, wall + Point{side.x * steps, side.y * steps}) == Ground::unexplored;
        };
        return is_wall(ground_at(view, wall)) && unknown(1) && unknown(3) && searches_[wall] < rounds - 1;
    });
}

void Chart::note_search(Point at) {
    around(at, 1).for_each([this](Point near) { ++searches_[near]; });
}

}  // namespace naiad
