// How each square of the map looks to the hero.
#pragma once

#include "protocol/view.hpp"
#include "world/state/game.hpp"

namespace naiad {

Species apparent_species(const Game& game, const Body& monster);
/// The creature of no game that a hallucinating hero names it for, or else empty.
std::string_view apparent_figment(const Game& game, const Body& monster);
ItemKind apparent_item(const Game& game, Point at);
inline Ground apparent_ground(const Game& game, Point at) {
    const Ground ground = game.level.memory[at].ground;
    return ground == Ground::dark_floor && game.sight.visible.has(at) ? Ground::floor : ground;
}
/// Null if the hero knows of none there.
const Trap* apparent_trap(const Game& game, Point at);

/// The `remembered_cell` of any other square is blank. Most of a map is, so drawing only these is much quicker.
SquareSet squares_to_draw(const Game& game);
/// Adds to the cell of a square's ground all else but bodies.
void dress_cell(const Game& game, Point at, Cell& cell);

inline Cell plain_cell(Ground ground) { return {.symbol = info(ground).symbol, .colour = info(ground).colour, .ground = ground}; }

/// As it would be with nothing on it.
inline Cell ground_cell(const Game& game, Point at) {
    Cell cell = plain_cell(apparent_ground(game, at));
    if (!game.sight.visible.has(at)) return cell;
    cell.marks.add(CellMark::in_sight);
    if (cell.ground == Ground::corridor && game.level.lit().has(at)) cell.marks.add(CellMark::lit);
    return cell;
}

// If both hold, and there is no trap, `dress_cell` would change nothing.
inline bool is_bare(const Memory& memory) {
    return !memory.recalled.has_any({Recalled::unseen_monster, Recalled::item}) && memory.ground != Ground::sink;
}
inline bool is_drawn_plainly(const Level& level) { return level.clouds.empty() && level.site != Site::rogue_level; }

/// Without whoever may be on it.
inline Cell remembered_cell(const Game& game, Point at) {
    const Level& level = game.level;
if (is_bare(level.memory[at]) && is_drawn_plainly(level) && !level.trapped().has(at)) return ground_cell(game, at);
    Cell cell = ground_cell(game, at);
    dress_cell(game, at, cell);
    return cell;
}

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
