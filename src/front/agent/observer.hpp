#pragma once

#include <vector>
#include "front/agent/arrays.hpp"
#include "front/agent/dialogue.hpp"
#include "front/agent/glyphs.hpp"
#include "front/agent/prefetch.hpp"
#include "front/agent/tty.hpp"
#include "session/driver/knowledge.hpp"

namespace naiad {

/// Keeps arrays up to date with what the hero of one game knows. It is never handed the game itself.
class Observer {
public:
    explicit Observer(const Arrays& arrays);
    void observe(const Knowledge& known, const Dialogue& dialogue);
    /// After `observe`, puts the map and the figures of an earlier moment in the place of the present ones.
    void look_back(const Knowledge& known, const View& view, std::span<const Glimpse> glimpses);
    void prefetch(Layer layer) const;
    /// For another game.
    void start_afresh() { level_.reset(); }

private:
    /// What the arrays had for a square before a body was drawn on it.
    struct Covered {
        int place = 0;
        Looks looks;
    };

    void draw_map(const Knowledge& known, bool items_have_changed);
    /// Returns false if they are too many to tell.
    bool draw_changes(const Knowledge& known, std::uint32_t since);
    void draw_change_of_sight(const Knowledge& known);
    void blank_map();
    void draw_all_squares(const Knowledge& known);
    void describe_passing_things(const Knowledge& known, bool items_have_changed, bool same_outlook);
    void draw_traps(const Knowledge& known);
    void draw_stomach(const Knowledge& known);
    void cover(const Knowledge& known, Point at, const Cell& cell);
    void uncover();
    void draw_row(const Knowledge& known, RowBits squares, int y);
    void draw_anew(const Knowledge& known, Point at);
    void draw(const Knowledge& known, Point at);
    void draw_in_full(const Knowledge& known, Point at);
    void describe(const Knowledge& known, Point at, const Cell& cell);
    void paint(Point at, const Cell& cell) const;
    void write(std::ptrdiff_t place, Looks looks) const;
    void write_message(const Dialogue& dialogue);
    void write_measures(const Measures& measures, Address address) const;
    void write_vitals(const Vitals& vitals) const;
    void write_inventory(std::vector<Carried> pack) const;

    Arrays arrays_;
    const EnumArray<Showing, EnumArray<Ground, Looks>>* bare_looks_;  // of the `bare_cells`
    std::optional<Address> level_;                                    // that the arrays show
    std::uint32_t map_changes_ = 0;
    bool map_is_unsteady_ = false;
    Point hero_;
    std::tuple<Point, std::uint32_t, std::uint32_t> outlook_;
    std::vector<std::pair<Point, TrapKind>> traps_;
    std::vector<Covered> covered_;
    std::string message_;
    Bookmark bookmark_;
    std::pair<int, int> rows_in_sight_;
    SquareSet in_sight_;
    SquareSet showing_light_;
    Tty tty_;
    // For descriptions only
    std::vector<Point> passing_;  // where bodies were
    SquareSet things_;            // items and altars
};

}  // namespace naiad
