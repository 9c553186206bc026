#pragma once

#include <vector>
#include "front/agent/arrays.hpp"
#include "front/agent/keypad.hpp"
#include "world/state/game.hpp"

namespace naiad {

/// Keeps arrays up to date with one game. It must be shown the game after every key.
class Observer {
public:
    explicit Observer(const Arrays& arrays) : arrays_(arrays) {}
    void observe(const Keypad& keypad);
    void prefetch() const;
    /// For another game.
    void start_afresh() { level_.reset(); }

private:
    /// What the arrays had for a square before a body was drawn on it.
    struct Covered {
        int index = 0;
        std::int16_t glyph = 0;
        std::uint8_t symbol = 0;
        std::uint8_t colour = 0;
        std::uint8_t special = 0;
    };

    void draw_map(const Game& game, bool quiet);
    void draw_all_squares(const Game& game);
    void draw_passing_things(const Game& game);
    void draw_bodies(const Game& game);
    void cover(const Game& game, Point at, const Cell& cell);
    void uncover();
    void draw(const Game& game, Point at, const Cell& cell) const;
    void write_message(const Keypad& keypad);
    void write_slow_figures(const Game& game) const;
    void write_figures(const Game& game) const;
    void write_inventory(const Game& game, bool afresh);

    Arrays arrays_;
    std::optional<Address> level_;  // that the arrays show
    std::uint32_t map_changes_ = 0;
    bool map_is_unsteady_ = false;
    std::pair<Point, std::uint32_t> outlook_;
    std::vector<Point> passing_;  // the squares whose looks can change while the hero's map does not
    std::vector<Covered> covered_;
    bool has_message_ = true;
    int turn_ = 0;

    // What the inventory was written from.
    std::vector<Item> pack_;
    bool has_corpse_ = false;
    EnumSet<ItemKind> identified_;
    EnumArray<ItemKind, TextId> called_;
    std::pair<Species, bool> hands_;
};

}  // namespace naiad
