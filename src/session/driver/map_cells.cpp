#include "session/driver/map_cells.hpp"

#include <algorithm>
#include "world/play/hallucination.hpp"
#include "world/query/perception.hpp"

namespace naiad {
namespace {

/// Hallucinations change from turn to turn, yet looking at them must not change the game.
[[gnu::noinline]] Stream delusion_at(const Game& game, Point at) {
    return game.streams.cosmetic.fork(static_cast<std::uint64_t>(game.turn))
        .fork(static_cast<std::uint64_t>(at.y) * map_width + at.x);
}

/// A mimic shows as what it poses as, and a hero with warning feels how dangerous an unseen foe is.
[[gnu::noinline]] bool hint_at(const Game& game, const Body& monster, Cell& cell) {
    const bool deceives =
        monster.is_disguised() && game.level.memory[monster.at].ground != Ground::unexplored && !game.hero.engulfed();
    if (deceives && monster.scenery) {
        cell = {.symbol = info(*monster.scenery).symbol,
                .colour = info(*monster.scenery).colour,
                .ground = *monster.scenery,
                .marks = cell.marks};
        return true;
    }
    if (deceives) {
        cell.symbol = symbol_of(info(*monster.disguise).item_class);
        cell.colour = looks_of(game, *monster.disguise).colour;
        cell.look = emblem_of(game, *monster.disguise);
        cell.shown = Shown::item;
        return true;
    }
    int danger = danger_of(game, monster);
    if (danger == 0 || game.rules.warning_glows) return false;
    if (Stream stream = delusion_at(game, monster.at); game.hallucinating()) danger = Dice(stream).die(5);
    cell.symbol = static_cast<char>('0' + danger);
    cell.colour = danger < 4 ? Colour::red : Colour::magenta;
    cell.shown = Shown::warning;
    return true;
}

/// A rider shows as the steed.
void portray(const Game& game, const Body& body, Cell& cell) {
    const Body* steed = body.is_hero() ? game.level.steed() : nullptr;
    const Body& shown = steed != nullptr ? *steed : body;
    const Body& hero = game.hero_body();
    const bool deluded = hero.has(Property::hallucination);
    const SpeciesInfo& species = shown.is_hero() || (!deluded && !shown.likeness)
                                     ? shown.species()
                                     : game.species(apparent_species(game, shown));
    EnumSet<CellMark> marks = cell.marks;
    marks.remove(CellMark::pile);
    if (steed != nullptr) marks.add(CellMark::ridden);
    if (!body.is_hero() && hero.has(Property::detect_monsters) && !can_see(game, body)) marks.add(CellMark::detected);
    if (body.tame() && !deluded) marks.add(CellMark::pet);
    cell.marks = marks;
    cell.symbol = species.symbol;
    cell.species = species.id;
    cell.colour = shown.is_hero() && !game.polymorphed() ? Colour::white : species.colour;
    cell.shown = body.is_hero() ? Shown::hero : Shown::monster;
}

Cell bare_cell(Ground remembered, Showing showing) {
    const bool in_sight = showing != Showing::out_of_sight;
    const Ground ground = remembered == Ground::dark_floor && in_sight ? Ground::floor : remembered;
    Cell cell{.symbol = info(ground).symbol, .colour = info(ground).colour, .ground = ground};
    cell.marks.set(CellMark::in_sight, in_sight);
    cell.marks.set(CellMark::lit, ground == Ground::corridor && showing == Showing::lit);
    return cell;
}

void show_unseen_monster(Cell& cell) {
    cell.symbol = 'I';
    cell.colour = Colour::gray;
    cell.shown = Shown::unseen_monster;
}

void show_item(const Game& game, Point at, Cell& cell) {
    const Memory memory = game.level.memory[at];
    const ItemKind kind = apparent_item(game, at);
    cell.symbol = symbol_of(info(kind).item_class);
    // What is imagined does not go by the game's appearances, which it would give away.
    const ItemKind look = game.hallucinating() ? kind : game.appearances[kind];
    cell.colour = kind == ItemKind::corpse ? game.species(memory.species).colour : game.catalogue().items[look].colour;
    // A statue can be taken for the monster that it shows.
    if (kind == ItemKind::statue && !game.hallucinating()) cell.symbol = game.species(memory.species).symbol;
    cell.shown = Shown::item;
    cell.look = game.hallucinating() ? kind : emblem_of(game, kind);
    cell.species = memory.species;
    cell.marks.set(CellMark::pile, memory.recalled.has(Recalled::pile));
}

void show_trap(TrapKind kind, Cell& cell) {
    cell.symbol = kind == TrapKind::web ? '"' : '^';
    if (kind == TrapKind::vibrating_square) cell.symbol = '~';
    cell.colour = info(kind).colour;
    cell.shown = Shown::trap;
    cell.trap = kind;
}

void show_gas(const Game& game, Point at, Cell& cell) {
    for (const GasCloud& cloud : game.level.clouds) {
        if (!cloud.covers(at) || !game.sight.visible.has(at) || is_rock(game.level.terrain(at))) continue;
        cell.symbol = '#';
        cell.colour = cloud.strength > 0 ? Colour::bright_green : Colour::gray;
    }
}

/// The Rogue level has no colours, and other symbols for a few things.
void draw_in_old_style(Cell& cell) {
    cell.colour = Colour::gray;
    if (cell.shown == Shown::ground && cell.ground == Ground::doorway) cell.symbol = '+';
    if (cell.shown == Shown::ground && is_any_of(cell.ground, Ground::up_stairs, Ground::down_stairs))
        cell.symbol = '%';
    constexpr std::string_view usual = "[\"%$";
    if (const std::size_t place = usual.find(cell.symbol); cell.shown == Shown::item && place != std::string_view::npos)
        cell.symbol = "],:*"[place];
}

}  // namespace

Species apparent_species(const Game& game, const Body& monster) {
    if (!game.hallucinating()) return monster.likeness.value_or(monster.form);
    Stream stream = delusion_at(game, monster.at);
    Dice dice(stream);
    return imagined_species(game.catalogue(), dice);
}

std::string_view apparent_figment(const Game& game, const Body& monster) {
    Stream stream = delusion_at(game, monster.at).fork(1);
    Dice dice(stream);
    return game.hallucinating() ? imagined_figment(dice) : "";
}

ItemKind apparent_item(const Game& game, Point at) {
    if (!game.hallucinating()) return game.level.memory[at].item;
    Stream stream = delusion_at(game, at);
    return Dice(stream).weighted(game.catalogue().between(ItemKind::arrow, ItemKind::rock), &ItemInfo::probability).id;
}

const Trap* apparent_trap(const Game& game, Point at) {
    const Trap* trap = game.level.trap_at(at);
    if (trap == nullptr || !trap->seen) return nullptr;
    // A hole is never hidden, but the hero must still have had a look at its square.
    return trap->kind == TrapKind::hole && game.level.memory[at].ground == Ground::unexplored ? nullptr : trap;
}

SquareSet squares_to_draw(const Game& game) {
    SquareSet squares = game.level.memory.touched();
    squares |= game.sight.visible;
    for (const Trap& trap : game.level.traps()) {
        if (trap.seen) squares.add(trap.at);
    }
    for (RowBits& row : squares.rows) row &= column_range(1, map_width - 1);
    return squares;
}

Ground apparent_ground(const Game& game, Point at) {
    return bare_cells[showing_at(game, at)][game.level.memory[at].ground].ground;
}

// NOLINTNEXTLINE(bugprone-throwing-static-initialization): it copies from a constant table
const EnumArray<Showing, EnumArray<Ground, Cell>> bare_cells = [] {
    EnumArray<Showing, EnumArray<Ground, Cell>> cells;
    for (const Ground ground : all_of<Ground>) {
        for (const Showing showing : all_of<Showing>) cells[showing][ground] = bare_cell(ground, showing);
    }
    return cells;
}();

[[gnu::flatten]] Cell remembered_cell(const Game& game, Point at) {
    const Memory memory = game.level.memory[at];
    Cell cell = bare_cells[showing_at(game, at)][memory.ground];
    if (cell.ground == Ground::sink && game.rules.white_sink) {
        cell.symbol = '{';
        cell.colour = Colour::white;
    }
    if (memory.recalled.has(Recalled::unseen_monster)) show_unseen_monster(cell);
    else if (memory.recalled.has(Recalled::item)) show_item(game, at, cell);
    else if (const Trap* trap = apparent_trap(game, at)) show_trap(trap->kind, cell);
    show_gas(game, at, cell);
    if (game.level.site == Site::rogue_level) draw_in_old_style(cell);
    return cell;
}

Cell uncovered_cell(const Game& game, Point at, Shown topmost) {
    const Ground ground = apparent_ground(game, at);
    Cell cell{.symbol = info(ground).symbol, .colour = info(ground).colour, .ground = ground};
    const Trap* trap = apparent_trap(game, at);
    if (topmost == Shown::item && game.level.memory[at].recalled.has(Recalled::item)) show_item(game, at, cell);
    else if (topmost != Shown::ground && trap != nullptr) show_trap(trap->kind, cell);
    // A mimic that was left out would give itself away.
    const Body* body = game.level.body_at(at);
    if (Cell pose = cell; body != nullptr && !body->is_hero() && !can_spot(game, *body) && hint_at(game, *body, pose) &&
                          (pose.shown == Shown::ground || pose.shown == topmost))
        cell = pose;
    if (game.level.site == Site::rogue_level) draw_in_old_style(cell);
    return cell;
}

bool show_body(const Game& game, const Body& body, Cell& cell) {
    // In the middle of a rule a body may be off the map.
    if (body.at == nowhere || &body == game.level.steed()) return false;
    if (body.is_hero() || can_spot(game, body)) portray(game, body, cell);
    else if (!hint_at(game, body, cell)) return false;
    if (game.level.site == Site::rogue_level) draw_in_old_style(cell);
    return true;
}

char rim_symbol(Point offset) {
    if (offset.x == 0) return '-';
    if (offset.y == 0) return '|';
    return offset.x == offset.y ? '/' : '\\';
}

Cell cell_from_inside(const Game& game, Point at) {
    Cell cell{.shown = Shown::nothing, .ground = game.level.memory[at].ground};
    const Point hero = game.hero_body().at;
    if (!adjacent(at, hero)) return cell;
    cell.symbol = rim_symbol(at - hero);
    cell.shown = Shown::stomach;
    // To a hero who cannot make out the engulfer, all stomachs are alike.
    if (const Body* engulfer = game.level.bodies.find(game.hero.held_by); engulfer && can_spot(game, *engulfer)) {
        cell.species = apparent_species(game, *engulfer);
        cell.colour = game.species(cell.species).colour;
    }
    return cell;
}

}  // namespace naiad
