#include "world/make/room_plan.hpp"

#include <algorithm>

#include "base/grid.hpp"

namespace naiad {
namespace {

constexpr Area floor_limits{{3, 2}, {map_width - 4, map_height - 3}};

/// The least room between two floors: two walls and the rock between them. A square is drawn taller than wide, so
/// rooms side by side need more to look apart.
constexpr Point least_gap{5, 4};

struct Count {
    int count;
    int weight;
};

constexpr Count room_counts[] = {{5, 1}, {6, 4}, {7, 7}, {8, 7}, {most_rooms, 5}};

Point roll_size(Dice& dice) {
    constexpr int largest_floor = 66;
    const int width = dice.between(3, widest_room);
    const int height = dice.chance(1, 8) ? 2 : dice.between(3, tallest_room);
    return {width, std::min(height, largest_floor / width)};
}

/// Every square at which a floor of this size could have its top left corner.
SquareSet corners_for(Point size, const RoomPlan& floors) {
    const Point last = floor_limits.last - size + Point{1, 1};
    SquareSet corners;
    corners.add(Area{floor_limits.first, last});
    for (const Area& floor : floors) {
        const Point first = floor.first - least_gap - size + Point{1, 1};
        corners.remove(Area{{std::max(first.x, 0), std::max(first.y, 0)},
                            {floor.last.x + least_gap.x, std::min(floor.last.y + least_gap.y, last.y)}});
    }
    return corners;
}

/// Keeps the floors in order from west to east.
void add_floor(RoomPlan& floors, Area floor) {
    floors.push_back(floor);
    for (std::size_t index = floors.size() - 1; index > 0 && floors[index - 1].first.x > floor.first.x; --index) {
        std::swap(floors[index - 1], floors[index]);
    }
}

}  // namespace

[[gnu::flatten]] RoomPlan plan_rooms(Dice& dice, std::optional<Area> given, std::span<RoomOrder> orders) {
    constexpr Point cramped{3, 3};
    RoomPlan floors;
    if (given) floors.push_back(*given);
    const std::size_t tries = static_cast<std::size_t>(dice.weighted(room_counts).count) - floors.size();
    for (std::size_t tried = 0; tried < tries; ++tried) {
        const Point ordered = tried < orders.size() ? orders[tried].size : Point{};
        Point size = ordered == Point{} ? roll_size(dice) : ordered;
        SquareSet corners = corners_for(size, floors);
        if (corners.empty()) {
            size = cramped;
            corners = corners_for(size, floors);
        }
        if (corners.empty()) break;
        const Point corner = dice.pick(corners);
        const Area floor{corner, corner + size - Point{1, 1}};
        add_floor(floors, floor);
        if (tried < orders.size() && is_any_of(ordered, Point{}, size)) orders[tried].floor = floor;
    }
    return floors;
}

}  // namespace naiad
