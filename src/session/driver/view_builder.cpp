#include "session/driver/view_builder.hpp"

#include <algorithm>

#include <utility>
#include "base/text.hpp"
#include "lore/words/english.hpp"
#include "lore/words/species_words.hpp"
#include "session/driver/epilogue.hpp"
#include "session/driver/map_cells.hpp"
#include "world/play/hallucination.hpp"
#include "world/play/inventory.hpp"
#include "world/query/accounts.hpp"
#include "world/query/belongings.hpp"
#include "world/query/footing.hpp"
#include "world/query/load.hpp"
#include "world/query/measures.hpp"
#include "world/query/perception.hpp"
#include "world/query/places.hpp"
#include "world/query/ways.hpp"

namespace naiad {
namespace {

std::string describe_monster(const Game& game, const Body& monster) {
    const Gender gender = game.hallucinating() ? Gender::neuter : monster.gender;
    std::string species(name_for(game.species(apparent_species(game, monster)), gender));
    if (const std::string_view figment = apparent_figment(game, monster); !figment.empty()) return std::string(figment);
    if (game.hallucinating()) return species;
    if (const SeenBody seen = in_plain_view(game, monster); !seen.god.empty())
        species =
            body_name({.as = seen.as, .species = seen.species, .gender = seen.gender, .god = seen.god}, Article::none);
    const std::string attitude = monster.hostile() ? "" : std::string(name_of(monster.attitude)) + " ";
    return attitude + species + (monster.name ? " called " + game.texts[monster.name] : "");
}

bool shows_engraving(const Game& game, Point at) {
    return game.settings.shows_engravings && !game.hero.engulfed() &&
           is_any_of(game.level.memory[at].ground, Ground::floor, Ground::dark_floor, Ground::corridor, Ground::ice) &&
           std::ranges::count(game.level.engravings, at, &Engraving::at) > 0;
}

/// Fills those of 64 cells that are asked for and remembered as bare. Returns the others that were asked for.
[[gnu::noinline]] std::uint64_t fill_bare(Cell* cells, const Memory* memories, std::uint64_t wanted, Showing showing) {
    const EnumArray<Ground, Cell>& by_ground = bare_cells[showing];
    std::uint64_t others = 0;
    for (; wanted != 0; wanted &= wanted - 1) {
        const auto x = static_cast<unsigned>(std::countr_zero(wanted));
        if (is_bare(memories[x])) [[likely]]
            cells[x] = by_ground[memories[x].ground];
        else others |= wanted & -wanted;
    }
    return others;
}

/// Most are bare ground, which a table tells all about.
void add_squares(const Game& game, View& view) {
    const Level& level = game.level;
    const SquareSet known = squares_to_draw(game);
    for (int half = 0; half < 2 * map_height; ++half) {
        const Point west{half % 2 * 64, half / 2};
        std::uint64_t others = known.half_of(west);
        if (others == 0) continue;
        const std::uint64_t plain = is_drawn_plainly(level) ? others & ~level.trapped().half_of(west) : 0;
        const std::uint64_t seen = plain & game.sight.visible.half_of(west);
        const std::uint64_t lit = seen & level.lit().half_of(west);
        const auto fill = [&](std::uint64_t wanted, Showing showing) {
            return wanted == 0 ? 0 : fill_bare(&view.map[west], &level.memory.row(west.y)[west.x], wanted, showing);
        };
        others = (others ^ plain) | fill(plain ^ seen, Showing::out_of_sight) | fill(seen ^ lit, Showing::in_sight) |
                 fill(lit, Showing::lit);
        for_each_in_row(RowBits{others} << west.x, west.y, [&](Point at) { view.map[at] = remembered_cell(game, at); });
    }
}

void add_engravings(const Game& game, View& view) {
    for (const Engraving& engraving : game.level.engravings) {
        Cell& cell = view.map[engraving.at];
        if (cell.shown != Shown::ground || !shows_engraving(game, engraving.at)) continue;
        cell.symbol = cell.ground == Ground::corridor ? '#' : '`';
        cell.colour = Colour::bright_blue;
    }
}

void add_bodies(const Game& game, View& view) {
    for (const Body& body : game.level.bodies) {
        Cell cell = view.map[body.at];
        const bool on_stomach = cell.shown == Shown::stomach;
        if (!show_body(game, body, cell)) continue;
        if (!on_stomach) view.map[body.at] = cell;
        if (cell.shown != Shown::monster) continue;
        for (const Point at : game.level.tail_of(body)) {
            if (view.map[at].marks.has(CellMark::in_sight)) view.map[at] = tail_cell(cell, view.map[at].ground);
        }
        const Attitude attitude = game.hallucinating() ? Attitude::hostile : body.attitude;

        view.monsters.push_back(
            {.at = body.at, .name = describe_monster(game, body), .attitude = attitude, .species = cell.species});
    }
    std::ranges::stable_sort(view.monsters, {},
                             [&](const Sighting& monster) { return squared_distance(monster.at, view.hero); });
}

std::vector<Discovery> discoveries_of(const Game& game) {
    std::vector<Discovery> found;
    EnumSet<ItemKind> kinds = game.discoveries.identified;
    if (game.discoveries.called.changes() > 0) {
        for (const ItemKind kind : all_of<ItemKind>) {
            if (game.discoveries.called[kind]) kinds.add(kind);
        }
    }
    // Their own order would give the kinds away.
    EnumSet<ItemKind> looks;
    EnumArray<ItemKind, ItemKind> kind_by_look;
    std::size_t count = 0;
    kinds.for_each([&](ItemKind kind) {
        if (game.catalogue().items[kind].appearance.empty()) return;
        const ItemKind look = look_of(game, kind);
        looks.add(look);
        kind_by_look[look] = kind;
        ++count;
    });
    found.reserve(count);
    looks.for_each([&](ItemKind look) {
        const ItemKind kind = kind_by_look[look];
        Discovery& discovery = found.emplace_back();
        discovery.look = look;
        if (game.discoveries.identified.has(kind)) discovery.kind = kind;
        if (const TextId called = game.discoveries.called[kind]) discovery.called = game.texts[called];
    });
    return found;
}

std::string describe_item(const Game& game, Point at) {
    const Item* top = game.level.items.find(game.level.pile(at).first);
    const ItemKind kind = apparent_item(game, at);
    const bool close_by = steps_between(at, game.hero_body().at) <= 1 && game.sight.visible.has(at);
    const bool is_real = top != nullptr && top->kind == kind && !game.hallucinating();
    if (is_real && close_by) return long_name(perceive(game, *top));
    const bool examined = is_real && top->known.has(Known::looks);
    SeenItem seen = examined ? perceive(game, kind) : from_afar(game, kind);
    if (game.hallucinating()) seen.kind = kind;
    else if (is_any_of(kind, ItemKind::corpse, ItemKind::statue)) seen.species = game.level.memory[at].species;
    return kind == ItemKind::gold_piece ? "some gold pieces" : with_article(kind_name(seen));
}

/// No more than a real item would show from there.
std::string describe_disguise(const Game& game, const Body& mimic) {
    if (mimic.scenery) return std::string(info(*mimic.scenery).name);
    const ItemKind kind = *mimic.disguise;
    if (kind == ItemKind::gold_piece) return "some gold pieces";
    const bool close_by = steps_between(mimic.at, game.hero_body().at) <= 1 && game.sight.visible.has(mimic.at);
    return with_article(kind_name(close_by ? perceive(game, kind) : from_afar(game, kind)));
}

std::string describe_from_inside(const Game& game, Point at) {
    const bool is_stomach = adjacent(at, game.hero_body().at);
    const Body* body = is_stomach ? game.level.bodies.find(game.hero.held_by) : game.level.body_at(at);
    const bool spotted = body != nullptr && can_spot(game, *body);
    if (is_stomach) return "interior of " + with_article(spotted ? describe_monster(game, *body) : "monster");
    return spotted ? describe_monster(game, *body) : std::string(info(game.level.memory[at].ground).name);
}

}  // namespace

EnumSet<StatusCondition> conditions_of(const Game& game) {
    using Shows = StatusCondition;
    static constexpr auto shown_as = [] {
        EnumArray<Property, std::optional<StatusCondition>> all;
        all[Property::stoning] = Shows::stoning;
        all[Property::sliming] = Shows::sliming;
        all[Property::strangulation] = Shows::strangled;
        all[Property::blindness] = Shows::blind;
        all[Property::deaf] = Shows::deaf;
        all[Property::stunned] = Shows::stunned;
        all[Property::confusion] = Shows::confused;
        all[Property::hallucination] = Shows::hallucinating;
        all[Property::levitation] = Shows::levitating;
        all[Property::flying] = Shows::flying;
        return all;
    }();
    static constexpr PropertySet showing = [] {
        PropertySet all;
        for (const Property property : all_of<Property>) all.set(property, shown_as[property].has_value());
        return all;
    }();
    const PropertySet& properties = game.hero_body().properties();
    PropertySet shown = showing;
    shown &= properties;
    EnumSet<StatusCondition> conditions;
    shown.for_each([&](Property property) { conditions.add(*shown_as[property]); });
    if (properties.has(Property::sick))
        conditions.add(game.hero.knacks.has(Knack::diseased) ? Shows::terminally_ill : Shows::food_poisoned);
    if (game.level.steed() != nullptr) conditions.add(Shows::riding);
    if (game.hero.engulfed()) conditions.add(Shows::engulfed);
    return conditions;
}

int level_in_branch(const Game& game) { return game.level.depth - game.atlas->branches[game.level.branch].top + 1; }

Status build_status(const Game& game) {
    const Hero& hero = game.hero;
    const Body& body = game.hero_body();
    Status status{.name = hero.name,
                  .title = game.polymorphed() ? capitalised(name_for(body.species(), body.gender))
                                              : std::string(rank_title(game.role(), body.gender, body.level)),
                  .role = hero.role,
                  .roster = game.rules.roles,
                  .race = hero.race,
                  .gender = body.gender,
                  .alignment = hero.alignment,
                  .depth = game.level.depth,
                  .branch = game.level.branch,
                  .level_in_branch = level_in_branch(game),
                  .place = level_label(*game.atlas, game.level.address()),
                  .gold = gold_of(game.level, body),
                  .hit_points = body.hit_points,
                  .max_hit_points = body.max_hit_points,
                  .power = hero.power,
                  .max_power = hero.max_power,
                  .armor_class = armor_class(game, body),
                  .level = body.level,
                  .experience = hero.experience,
                  .score = score_of(game),
                  .turn = game.turn,
                  .hunger = hero.hunger,
                  .burden = burden_with(game),
                  .conditions = conditions_of(game)};
    for (const Attribute which : all_of<Attribute>) status.attributes[which] = attribute(game, which);
    return status;
}

View build_view(const Game& game) {
    View view;
    view.hero = game.hero_body().at;
    view.status = build_status(game);
    if (game.hero.engulfed()) whole_map.for_each([&](Point at) { view.map[at] = cell_from_inside(game, at); });
    else add_squares(game, view);
    add_engravings(game, view);
    add_bodies(game, view);
    const std::vector<const Item*> pack = in_class_order(game.level.pack(game.hero_body()));
    view.pack.reserve(pack.size());
    for (const Item* item : pack) view.pack.push_back(entry_for(game, *item));
    if (!game.hero.engulfed() &&
        (!is_liquid(game.level.terrain(view.hero)) || game.hero.knacks.has(Knack::submerged)) &&
        !(game.sight.blind && is_airborne(game.hero_body()))) {
        for (const Item& item : game.level.pile(view.hero)) view.underfoot.push_back(entry_for(game, item));
    }
    view.rules = game.rules;
    view.stowed_gold = known_stowed_gold(game.level, game.hero_body());
    view.used_up = used_up_lines(game);
    view.accounts = account_lines(game);
    view.discoveries = discoveries_of(game);
    view.clues = game.discoveries.clues;
    if (game.ending) view.epilogue = build_epilogue(game);
    return view;
}

std::string describe_square(const Game& game, Point at) {
    if (!on_map(at)) return std::string(info(Ground::unexplored).name);
    if (game.hero.engulfed() && at != game.hero_body().at) return describe_from_inside(game, at);
    if (const Body* body = game.level.body_at(at)) {
        const Hero& hero = game.hero;
        if (body->is_hero()) {
            return std::string(info(hero.race).adjective) + " " +
                   lower_case(role_name(hero.role, body->gender, game.rules.roles)) + " called " + hero.name;
        }
        if (body->at != at && game.sight.visible.has(at) && !body->has(Property::invisibility)) return "long worm tail";
        if (body->at == at && can_spot(game, *body)) return describe_monster(game, *body);
        if (body->is_disguised() && game.level.memory[at].ground != Ground::unexplored)
            return describe_disguise(game, *body);
    }
    const Memory& memory = game.level.memory[at];
    if (memory.recalled.has(Recalled::unseen_monster)) return "remembered, unseen, creature";
    if (memory.recalled.has(Recalled::item)) return describe_item(game, at);
    if (const Trap* trap = apparent_trap(game, at)) return std::string(info(trap->kind).name);
    if (shows_engraving(game, at)) return "engraving";
    const std::string ground(info(apparent_ground(game, at)).name);
    // A high altar keeps its secret until the hero is beside it.
    const bool altar_in_view = memory.ground == Ground::altar && game.sight.visible.has(at) &&
                               (game.level.site != Site::astral || steps_between(at, game.hero_body().at) <= 1);
    return altar_in_view ? std::string(name_of(game.level.tile(at).alignment)) + " " + ground : ground;
}

}  // namespace naiad
