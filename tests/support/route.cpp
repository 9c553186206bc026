#include "support/route.hpp"

#include <algorithm>
#include <map>

namespace naiad {

bool allows_step(const Level& level, Point from, Point to) {
    const auto is_open = [&](Point at) {
        return !blocks_way(level.terrain(at)) && !level.has_frame(at) && !level.has_boulder(at);
    };
    return !diagonal(from, to) ||
           (is_open(from) && is_open(to) && (is_open({from.x, to.y}) || is_open({to.x, from.y})));
}

Point next_square(const Level& level, Point from, Point to, const Toll& toll) {
    // From the goal backwards, and in the traveller's direction first.
    std::multimap<int, std::pair<Point, int>> frontier{{0, {to, 0}}};
    SquareSet reached;
    reached.add(to);
    while (!frontier.empty()) {
        const auto [at, cost] = frontier.extract(frontier.begin()).mapped();
        for (const Point step : compass_points) {
            const Point before = at + step;
            if (!on_map(before) || reached.has(before) || !allows_step(level, before, at)) continue;
            if (before == from) return at;
            reached.add(before);
            if (const int price = toll(before); price > 0)
                frontier.insert({cost + price + steps_between(before, from), {before, cost + price}});
        }
    }
    return nowhere;
}

Direction direction_to(Point from, Point neighbour) {
    return all_of<Direction>[std::ranges::find(compass_points, neighbour - from) - compass_points.begin()];
}

}  // namespace naiad
