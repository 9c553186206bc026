// What the bot remembers of one level, and how it finds its way there.
#pragma once

#include <functional>

#include "protocol/view.hpp"

namespace naiad {

/// A `bold` way may cross traps and push boulders.
enum class Nerve : std::uint8_t { wary, bold };

class Chart {
public:
    using Goal = std::function<bool(Point)>;

    struct Kill {
        int turn = 0;
        Species species{};
    };

    /// The first step of the shortest way to a goal. It is no step at all if the hero is on one.
    std::optional<Point> step_to(const View& view, const Goal& goal, Nerve nerve = Nerve::wary) const;

    bool borders_the_unknown(const View& view, Point at) const;
    /// A dead end, or a wall with nothing known behind it, that has had fewer than `rounds` bouts of searching.
    bool may_hide_a_way(const View& view, Point at, int rounds) const;

    void tread(Point at) { trodden_.add(at); }
    void note_search(Point at);
    /// A square that cannot be entered a few times running is given up.
    void note_obstacle(Point at) { obstacles_[at] += obstacles_[at] < patience ? 1 : 0; }
    void forgive_obstacles() { obstacles_ = {}; }

    SquareSet picked_over;
    Grid<Kill> kills;
    int turns_spent = 0;
    int search_rounds = 1;
    bool has_watch = false;

private:
    static constexpr int patience = 3;

    bool can_enter(const View& view, Point at, Nerve nerve) const;

    SquareSet trodden_;
    Grid<int> searches_;
    Grid<int> obstacles_;
};

}  // namespace naiad
