#include "world/make/room_grid.hpp"

#include <algorithm>

#include "world/make/room_digger.hpp"

namespace naiad {
namespace {

/// The last column and the last row of each cell are kept free for corridors.
constexpr Point cell_size{26, 7};
constexpr Area cells{{0, 0}, {2, 2}};

class GridDigger {
public:
    GridDigger(Level& level, Dice& dice) : level_(level), dice_(dice) {}

    void dig() {
        for (int cell = 0; cell < 9; ++cell) found({cell % 3, cell / 3});
        link_onwards(Point{1, 1});
        for (int left = dice_.below(3); left > 0; --left) link_spare();
    }

private:
    struct Plot {
        Area floor;  // one square, where corridors only meet
        bool joined = false;
        bool has_way_east = false;
        bool has_way_south = false;

        bool is_room() const { return floor.width() > 1; }
    };

    static Point corner_of(Point cell) { return {1 + cell.x * cell_size.x, cell.y * cell_size.y}; }
    Plot& plot(Point cell) { return plots_[cell.y][cell.x]; }

    /// Two of the corners always have a room, so that both stairs have one.
    void found(Point cell) {
        const bool is_room = cell == cells.first || cell == cells.last || dice_.chance(4, 5);
        const int width = is_room ? dice_.between(3, 20) : 1;
        const int height = is_room ? dice_.between(2, 4) : 1;
        const int x = dice_.between(1, cell_size.x - 2 - width);
        const Point first = corner_of(cell) + Point{x, dice_.between(1, cell_size.y - 2 - height)};
        plot(cell).floor = {first, first + Point{width - 1, height - 1}};
        if (is_room) dig_room(level_, plot(cell).floor, dice_.chance(1, 7));
    }

    void link_onwards(Point cell) {
        plot(cell).joined = true;
        std::array sides = four_sides;
        dice_.shuffle(sides);
        for (const Point side : sides) {
            if (!cells.contains(cell + side) || plot(cell + side).joined) continue;
            if (side.x + side.y > 0) link(cell, side);
            else link(cell + side, Point{0, 0} - side);
            link_onwards(cell + side);
        }
    }

    void link_spare() {
        const int x = dice_.below(2);
        const Point cell{x, dice_.below(2)};
        link(cell, dice_.chance(1, 2) ? Point{1, 0} : Point{0, 1});
    }

    /// Makes a doorway in a room's wall, and gives the square outside it.
    Point leave(const Plot& from, Point side) {
        if (!from.is_room()) return from.floor.first;
        const Area wall = from.floor.grown(1);
        const Point edge = side.x + side.y > 0 ? wall.last : wall.first;
        const Point door = side.x != 0 ? Point{edge.x, dice_.between(from.floor.first.y, from.floor.last.y)}
                                       : Point{dice_.between(from.floor.first.x, from.floor.last.x), edge.y};
        level_.set_terrain(door, Terrain::doorway);
        return door + side;
    }

    void link(Point cell, Point side) {
        if (std::exchange(side.x != 0 ? plot(cell).has_way_east : plot(cell).has_way_south, true)) return;
        const Point from = leave(plot(cell), side);
        const Point to = leave(plot(cell + side), Point{0, 0} - side);
        const Point lane = corner_of(cell) + cell_size - Point{1, 1};
        const Point first_bend = side.x != 0 ? Point{lane.x, from.y} : Point{from.x, lane.y};
        const Point second_bend = side.x != 0 ? Point{lane.x, to.y} : Point{to.x, lane.y};
        for (const auto& [start, end] : {std::pair{from, first_bend}, {first_bend, second_bend}, {second_bend, to}})
            Area{start, start}.with(end).for_each([&](Point at) { level_.set_terrain(at, Terrain::corridor); });
    }

    Level& level_;
    Dice& dice_;
    std::array<std::array<Plot, 3>, 3> plots_;
};

}  // namespace

Passages dig_room_grid(Level& level, Dice& dice) {
    GridDigger(level, dice).dig();
    Passages passages;
    whole_map.for_each([&](Point at) { passages.dug.set(at, level.terrain(at) != Terrain::stone); });
    return passages;
}

}  // namespace naiad
