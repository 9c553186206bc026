// How each square of the map looks to the hero.
#pragma once

#include "protocol/view.hpp"
#include "world/state/game.hpp"

namespace naiad {

Species apparent_species(const Game& game, const Body& monster);
/// The creature of no game that a hallucinating hero names it for, or else empty.
std::string_view apparent_figment(const Game& game, const Body& monster);
ItemKind apparent_item(const Game& game, Point at);
Ground apparent_ground(const Game& game, Point at);
/// Null if the hero knows of none there.
const Trap* apparent_trap(const Game& game, Point at);

/// The `remembered_cell` of any other square is blank. Most of a map is, so drawing only these is much quicker.
SquareSet squares_to_draw(const Game& game);
NAIAD_ENUM(Showing, std::uint8_t, out_of_sight, in_sight, lit)

inline Showing showing_at(const Game& game, Point at) {
    if (!game.sight.visible.has(at)) return Showing::out_of_sight;
    return game.level.lit().has(at) ? Showing::lit : Showing::in_sight;
}

/// The cells of ground with nothing on it, by what is remembered of it.
extern const EnumArray<Showing, EnumArray<Ground, Cell>> bare_cells;

// If both hold, and there is no trap, a square has one of those.
inline bool is_bare(const Memory& memory) {
    return !memory.recalled.has_any({Recalled::unseen_monster, Recalled::item}) && memory.ground != Ground::sink;
}
inline bool is_drawn_plainly(const Level& level) { return level.clouds.empty() && level.site != Site::rogue_level; }

inline bool is_bare(const Game& game, Point at) {
    return is_bare(game.level.memory[at]) && is_drawn_plainly(game.level) && !game.level.trapped().has(at);
}

/// Without whoever may be on it.
Cell remembered_cell(const Game& game, Point at);
/// With nothing above the `ground`, the `trap` or the `item`, so that what lies under the rest comes to light.
Cell uncovered_cell(const Game& game, Point at, Shown topmost);
/// Puts the body on the cell of its square. Returns false if the hero notices nothing of it.
bool show_body(const Game& game, const Body& body, Cell& cell);
/// Of a blast or a stomach, on a square beside its centre.
char rim_symbol(Point offset);
/// What an engulfed hero has on a square, unless someone is sensed there.
Cell cell_from_inside(const Game& game, Point at);
inline Cell tail_cell(const Cell& head, Ground ground) {
    return {.symbol = '~',
            .colour = head.colour,
            .shown = Shown::monster,
            .ground = ground,
            .species = Species::long_worm_tail};
}

}  // namespace naiad
