// How monsters get from one square to the next.
#pragma once

#include "world/play/play.hpp"

namespace naiad {

/// Squares beside a monster, in order: first those that it was made with, and then those that were added.
class Steps {
public:
    struct Cursor {
        Point from;
        std::uint64_t left = 0;

        Point operator*() const {
            return std::bit_cast<Point>(std::bit_cast<std::int64_t>(from) +
                                        offsets[static_cast<unsigned>(__builtin_ctzll(left))]);
        }
        void operator++() { left &= left - 1; }
        bool operator==(std::nullptr_t) const { return left == 0; }
    };

    Steps(Point from, Sides sides) : all_{from, sides} {}

    Cursor begin() const { return all_; }
    static std::nullptr_t end() { return nullptr; }
    bool empty() const { return all_.left == 0; }
    bool are_among(Sides sides) const { return (all_.left & ~std::uint64_t{sides}) == 0; }
    /// There are mostly two or three, which a loop counts soonest.
    std::size_t size() const {
        std::size_t count = 0;
        for (Cursor step = all_; step != end(); ++step) ++count;
        return count;
    }
    Point operator[](std::size_t index) const {
        Cursor step = all_;
        for (; index > 0; --index) ++step;
        return *step;
    }

    /// There is room for any in the order of the compass, and for one more.
    void add(Point step) {
        const std::size_t bit = first_added + index_of(direction_of(step - all_.from));
        all_.left |= std::uint64_t{1} << (all_.left >> bit == 0 ? bit : bit + compass_points.size());
    }
    /// Tests them in order.
    Steps those(auto&& test) const {
        Steps kept = *this;
        for (Cursor step = all_; step != end(); ++step) {
            if (!test(*step)) kept.all_.left ^= step.left & -step.left;
        }
        return kept;
    }

private:
    static constexpr std::size_t first_added = 24;
    /// By bit, and as one number each, so that one addition moves both coordinates.
    static constexpr auto offsets = [] {
        std::array<std::int64_t, first_added + 2 * compass_points.size()> all{};
        for (std::size_t bit = 0; bit < all.size(); ++bit) {
            const Point offset = bit < first_added ? offset_of_side(bit) : compass_points[bit % compass_points.size()];
            all[bit] = offset.y * (std::int64_t{1} << 32U) + offset.x;
        }
        return all;
    }();

    Cursor all_;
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
/// gets it round corners. It is `nowhere` if there is none.
Point choose_step(Play& play, const Body& monster, Steps steps, Point goal, Urge urge);

inline void note_departure(Body& monster) {
    monster.came_from = {monster.at, monster.came_from[0], monster.came_from[1], monster.came_from[2]};
}

[[gnu::noinline]] void take_eventful_step(Play& play, Body& monster, Point to);
[[gnu::flatten, gnu::always_inline]] inline void take_step(Play& play, Body& monster, Point to) {
    const bool is_simple = monster.stuck_turns == 0 && play.you.held_by != monster.id &&
                           play.level.going().is_clear(to) && !monster.is(Mood::hidden) &&
                           monster.form != Species::long_worm && monster.species().wonts.empty();
    if (!is_simple) return take_eventful_step(play, monster, to);
    note_departure(monster);
    play.level.move(monster, to);
}

std::optional<Point> search_trail(const Hero& hero, Point at);
/// The freshest of the hero's footprints next to a square.
inline std::optional<Point> trail_beside(const Hero& hero, Point at) {
    return hero.near_trail.has(at) ? search_trail(hero, at) : std::nullopt;
}

}  // namespace naiad
