// What the hero knows, read from the game piece by piece. It is for those who cannot afford a whole `View` at every
// step, and like a view it gives nothing else away.
#pragma once

#include <tuple>
#include <utility>
#include "session/driver/map_cells.hpp"

namespace naiad {

/// The figures of the status line that are read off the hero.
struct Vitals {
    Point at;
    int hit_points = 0;
    int max_hit_points = 0;
    int power = 0;
    int max_power = 0;
    int level = 0;
    int experience = 0;
    int turn = 0;
    Hunger hunger{};
    Burden burden{};
    Alignment alignment{};
    EnumSet<StatusCondition> conditions;

    bool operator==(const Vitals&) const = default;
};

/// Those that have to be worked out.
struct Measures {
    Attributes attributes;
    int plain_strength = 0;  // up to 25
    int armor_class = 0;
    int gold = 0;
    int score = 0;
    int hit_dice = 0;  // of another shape; 0 in the hero's own
    int level_in_branch = 0;
};

struct Carried {
    char letter = 0;
    ItemClass item_class{};
    ItemKind emblem{};
    Species species{};  // of a corpse or a statue
    std::string text;
};

/// Stands for all that the pack and the measures were last worked out from. Only `Knowledge` can look into it.
class Bookmark {
    friend class Knowledge;

    std::uint64_t loans_ = 0;
    std::vector<Item> pack_;
    std::uint32_t namings_ = 0;
    EnumSet<ItemKind> identified_;
    std::tuple<Species, Gender, bool, bool> hands_and_eyes_;
    Attributes attributes_;
    std::tuple<Hunger, bool, int, int, int, Address, bool> grounds_of_measures_;
};

struct Changes {
    bool pack = false;
    bool measures = false;
    bool items = false;    // any, wherever they are, or what the hero calls them
    bool emblems = false;  // what is known of a kind decides how it is numbered on the map too
};

/// It must not outlive the game.
class Knowledge {
public:
    explicit Knowledge(const Game& game) : game_(game) {}

    bool over() const { return game_.ending.has_value(); }
    Address level() const { return game_.level.address(); }
    /// Nothing while the hero has another shape.
    std::optional<Role> role_shown() const {
        return game_.polymorphed() ? std::nullopt : std::optional(game_.hero.role);
    }
    Status status() const;
    Vitals vitals() const;
    Measures measures() const;
    std::vector<Carried> pack() const;
    const std::vector<Clue>& clues() const { return game_.discoveries.clues; }
    const EnumSet<ItemKind>& identified() const { return game_.discoveries.identified; }
    /// What may differ since the bookmark, which is then moved up to now.
    Changes changes_since(Bookmark& bookmark) const;

    // The map

    /// Without whoever may be on it.
    Cell cell(Point at) const { return remembered_cell(game_, at); }
    /// Nothing unless its cell is one of the `bare_cells`.
    std::optional<std::pair<Ground, Showing>> bare_ground(Point at) const {
        if (!is_bare(game_, at)) return std::nullopt;
        return std::pair(game_.level.memory[at].ground, showing_at(game_, at));
    }
    std::string describe(Point at) const;
    /// The cell of any other square is blank.
    SquareSet known_squares() const { return squares_to_draw(game_); }
    /// Whether any square may look different at each step, though the hero's memory of it is the same.
    bool map_is_unsteady() const { return game_.hallucinating() || !game_.level.clouds.empty() || is_engulfed(); }
    bool is_engulfed() const { return game_.hero.engulfed(); }
    /// With all that is on it.
    Grid<Cell> whole_picture() const;

    /// Counts the changes to the hero's memory of this level.
    std::uint32_t map_changes() const { return game_.level.memory.changes(); }
    /// Returns false, and visits nothing, if there have been too many since that count.
    bool for_each_change(std::uint32_t since, const auto& visit) const {
        return game_.level.memory.for_each_change(since, visit);
    }

    /// While this and the memory stay the same, so do the squares that are in sight.
    std::tuple<Point, std::uint32_t, std::uint32_t> outlook() const {
        return {game_.sight.from, game_.sight.lighting_version, game_.sight.renewals};
    }

    // The looks of these two sorts of square change without a change of memory.

    void for_each_known_trap(const auto& visit) const {
        for (const Trap& trap : game_.level.traps()) {
            if (trap.seen) visit(trap.at, trap.kind);
        }
    }

    const SquareSet& in_sight() const { return game_.sight.visible; }
    /// The first and the last that have a square in sight.
    std::pair<int, int> rows_in_sight() const { return {game_.sight.top, game_.sight.bottom}; }
    /// Whether the `bare_cells` of a square may differ as it comes into sight or leaves it.
    bool shows_light(Point at) const {
        const Memory memory = game_.level.memory[at];
        if (!is_bare(memory)) return false;
        return memory.ground == Ground::corridor ? game_.level.lit().has(at)
                                                 : is_any_of(memory.ground, Ground::floor, Ground::dark_floor);
    }

    /// Visits the square and the cell of the hero, and of each monster or tail that the hero notices.
    void for_each_body(const auto& visit) const {
        const bool has_sixth_sense = may_sense_monsters();
        const Sight& sight = game_.sight;
        for (const Body& body : game_.level.bodies) {
            if (!has_sixth_sense && !sight.in_line.has(body.at) && !body.is(Mood::hidden) && !body.is_hero()) continue;
            Cell cell;
            if (!show_body(game_, body, cell)) continue;
            visit(body.at, cell);
            if (body.form != Species::long_worm || cell.shown != Shown::monster) continue;
            Cell tail = tail_cell(cell, {});
            for (const Point at : visible_tail_of(body)) visit(at, tail);
        }
    }

private:
    /// If not, the hero notices only what is in line of sight.
    bool may_sense_monsters() const;
    std::vector<Point> visible_tail_of(const Body& worm) const;
    bool pack_differs(const Bookmark& bookmark) const;

    void mark_pack(Bookmark& bookmark) const;

    const Game& game_;
};

}  // namespace naiad
