// How monsters get from one square to the next.
#pragma once

#include "world/play/play.hpp"

namespace naiad {

/// Squares beside a monster, in order.
class Steps {
public:
    Steps() = default;
    Steps(Point from, Sides sides) {
        Point* next = squares_.data();
        for (; sides != 0; sides &= sides - 1) *next++ = from + first_offset(sides);
        size_ = static_cast<std::size_t>(next - squares_.data());
    }

    void push_back(Point step) { squares_.at(size_++) = step; }
    std::size_t size() const { return size_; }
    bool empty() const { return size_ == 0; }
    Point operator[](std::size_t index) const { return squares_[index]; }
    const Point* begin() const { return squares_.data(); }
    const Point* end() const { return squares_.data() + size_; }

private:
    std::array<Point, 8> squares_;
    std::size_t size_ = 0;
};

enum class Urge : std::uint8_t { towards, away, none };

/// Adjacent, and for a grid bug in line.
inline bool is_within_reach(const Body& monster, Point at) {
    return adjacent(monster.at, at) && (monster.form != Species::grid_bug || !diagonal(monster.at, at));
}

/// The free squares that it can step to, counting doors that it can open.
Steps possible_steps(Play& play, const Body& monster);
/// Adds the squares of those beside it that it would attack or push past.
void add_steps_onto(Play& play, const Body& monster, Steps& steps,
                    bool (*wanted)(const Body& monster, const Body& other));

/// The step nearest to the goal, or farthest, or any. It mostly avoids the squares that it has just come from, which
/// gets it round corners.
std::optional<Point> choose_step(Play& play, const Body& monster, const Steps& steps, Point goal, Urge urge);

void take_step(Play& play, Body& monster, Point to);

std::optional<Point> search_trail(const Hero& hero, Point at);
/// The freshest of the hero's footprints next to a square.
inline std::optional<Point> trail_beside(const Hero& hero, Point at) {
    return hero.near_trail.has(at) ? search_trail(hero, at) : std::nullopt;
}

}  // namespace naiad
