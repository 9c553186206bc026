#include "driver/view_builder.hpp"

#include <algorithm>

#include <utility>
#include "base/text.hpp"
#include "play/hallucination.hpp"
#include "play/inventory.hpp"
#include "query/footing.hpp"
#include "query/measures.hpp"
#include "query/perception.hpp"
#include "query/places.hpp"
#include "query/ways.hpp"
#include "words/english.hpp"

namespace naiad {
namespace {

bool hallucinating(const Game& game) { return game.hero_body().has(Property::hallucination); }

/// Hallucinations change from turn to turn, yet looking at them must not change the game.
Stream delusion_at(const Game& game, Point at) {
    return game.streams.cosmetic.fork(static_cast<std::uint64_t>(game.turn))
        .fork(static_cast<std::uint64_t>(at.y) * map_width + at.x);
}

Species apparent_species(const Game& game, const Body& monster) {
    if (!hallucinating(game)) return monster.form;
    Stream stream = delusion_at(game, monster.at);
    Dice dice(stream);
    return imagined_species(dice);
}

ItemKind apparent_item(const Game& game, Point at) {
    if (!hallucinating(game)) return game.level.memory[at].item;
    Stream stream = delusion_at(game, at);
    return Dice(stream).weighted(game.catalogue().between(ItemKind::arrow, ItemKind::rock), &ItemInfo::probability).id;
}

Ground apparent_ground(const Game& game, Point at) {
    const Ground ground = game.level.memory[at].ground;
    return ground == Ground::dark_floor && game.sight.visible.has(at) ? Ground::floor : ground;
}

Cell remembered_cell(const Game& game, Point at) {
    const Memory& memory = game.level.memory[at];
    const Ground ground = apparent_ground(game, at);
    Cell cell{.symbol = info(ground).symbol, .colour = info(ground).colour, .ground = ground};
    if (ground == Ground::sink && game.rules.white_sink)
        cell = {.symbol = '{', .colour = Colour::white, .ground = ground};
    cell.marks.set(CellMark::in_sight, game.sight.visible.has(at));
    if (memory.recalled.has(Recalled::unseen_monster)) {
        cell.symbol = 'I';
        cell.colour = Colour::gray;
        cell.shown = Shown::unseen_monster;
    } else if (memory.recalled.has(Recalled::item)) {
        const ItemKind kind = apparent_item(game, at);
        cell.symbol = symbol_of(info(kind).item_class);
        cell.colour = kind == ItemKind::corpse ? info(memory.species).colour : looks_of(game, kind).colour;
        cell.shown = Shown::item;
        cell.look = look_of(game, kind);
        cell.species = memory.species;
        cell.marks.set(CellMark::pile, memory.recalled.has(Recalled::pile));
    } else if (const Trap* trap = game.level.trap_at(at); trap != nullptr && trap->seen) {
        cell.symbol = trap->kind == TrapKind::web ? '"' : '^';
        if (trap->kind == TrapKind::vibrating_square) cell.symbol = '~';
        cell.colour = info(trap->kind).colour;
        cell.shown = Shown::trap;
        cell.trap = trap->kind;
    }
    for (const GasCloud& cloud : game.level.clouds) {
        if (!cloud.covers(at) || !game.sight.visible.has(at) || is_rock(game.level.terrain(at))) continue;
        cell.symbol = '#';
        cell.colour = Colour::bright_green;
    }
    return cell;
}

std::string describe_monster(const Game& game, const Body& monster) {
    std::string species(info(apparent_species(game, monster)).name);
    if (hallucinating(game)) return species;
    const std::string attitude = monster.hostile() ? "" : std::string(name_of(monster.attitude)) + " ";
    return attitude + species + (monster.name ? " called " + game.texts[monster.name] : "");
}

/// A mimic shows as what it poses as, and a hero with warning feels how dangerous an unseen foe is.
void hint_at(const Game& game, const Body& monster, Cell& cell) {
    const Body& hero = game.hero_body();
    const int danger = std::min(monster.level / 4, 5);
    if (monster.disguise && game.level.memory[monster.at].ground != Ground::unexplored) {
        cell.symbol = symbol_of(info(*monster.disguise).item_class);
        cell.colour = looks_of(game, *monster.disguise).colour;
        cell.look = look_of(game, *monster.disguise);
        cell.shown = Shown::item;
    } else if (hero.has(Property::warning) && monster.hostile() && danger > 0 &&
               squared_distance(hero.at, monster.at) < 100) {
        cell.symbol = static_cast<char>('0' + danger);
        cell.colour = danger < 4 ? Colour::red : Colour::magenta;
        cell.shown = Shown::warning;
    }
}

void add_bodies(const Game& game, View& view) {
    for (const Body& body : game.level.bodies) {
        if (!body.is_hero() && !can_spot(game, body)) {
            hint_at(game, body, view.map[body.at]);
            continue;
        }
        const SpeciesInfo& species = info(body.is_hero() ? body.form : apparent_species(game, body));
        Cell& cell = view.map[body.at];
        cell.symbol = species.symbol;
        cell.species = species.id;
        cell.colour = body.is_hero() && !game.polymorphed() ? Colour::white : species.colour;
        cell.shown = body.is_hero() ? Shown::hero : Shown::monster;
        cell.marks.remove(CellMark::pile);
        if (body.is_hero()) continue;
        for (const Point at : tail_of(game.level, body)) {
            if (game.sight.visible.has(at))
                view.map[at] = {.symbol = '~',
                                .colour = species.colour,
                                .shown = Shown::monster,
                                .ground = view.map[at].ground,
                                .species = species.id};
        }
        const Attitude attitude = hallucinating(game) ? Attitude::hostile : body.attitude;
        cell.marks.set(CellMark::pet, attitude == Attitude::tame);
        view.monsters.push_back(
            {.at = body.at, .name = describe_monster(game, body), .attitude = attitude, .species = species.id});
    }
    std::ranges::stable_sort(view.monsters, {},
                             [&](const Sighting& monster) { return squared_distance(monster.at, view.hero); });
}

std::vector<std::string> conditions_of(const Body& hero) {
    constexpr std::pair<Property, std::string_view> labels[] = {
        {Property::stoning, "Stone"},  {Property::sliming, "Slime"},   {Property::strangulation, "Strngl"},
        {Property::sick, "FoodPois"},  {Property::blindness, "Blind"}, {Property::deaf, "Deaf"},
        {Property::stunned, "Stun"},   {Property::confusion, "Conf"},  {Property::hallucination, "Hallu"},
        {Property::levitation, "Lev"}, {Property::flying, "Fly"}};
    std::vector<std::string> conditions;
    for (const auto& [property, label] : labels) {
        if (hero.has(property)) conditions.emplace_back(label);
    }
    return conditions;
}

Status build_status(const Game& game) {
    const Hero& hero = game.hero;
    const Body& body = game.hero_body();
    Status status{.name = hero.name,
                  .title = game.polymorphed() ? capitalised(body.species().name)
                                              : std::string(rank_title(hero.role, body.gender, body.level)),
                  .role = hero.role,
                  .roster = game.rules.roles,
                  .race = hero.race,
                  .gender = body.gender,
                  .alignment = hero.alignment,
                  .depth = game.level.depth,
                  .branch = game.level.branch,
                  .place = level_label(game.atlas, game.level.address()),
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
                  .conditions = conditions_of(body)};
    if (game.steed) status.conditions.emplace_back("Ride");
    for (const Attribute which : all_of<Attribute>) status.attributes[which] = attribute(game, which);
    return status;
}

PackEntry entry_for(const Game& game, const Item& item) {
    const SeenItem seen = perceive(game, item);
    PackEntry entry{.letter = item.place == Place::pack ? item.letter : '\0',
                    .item_class = item.item_class(),
                    .text = long_name(seen),
                    .beatitude = seen.beatitude,
                    .slot = item.slot,
                    .count = item.count};
    if (seen.details.has(SeenDetail::identified)) entry.kind = item.kind;
    else if (seen.details.has(SeenDetail::looked_at)) entry.look = look_of(game, item.kind);
    if (item.known.has_any({Known::shunned, Known::harmless})) entry.shunned = item.known.has(Known::shunned);
    return entry;
}

std::vector<Discovery> discoveries_of(const Game& game) {
    std::vector<Discovery> found;
    for (const ItemInfo& row : game.catalogue().items) {
        const bool known = game.discoveries.identified.has(row.id);
        const TextId called = game.discoveries.called[row.id];
        if (row.appearance.empty() || (!known && !called)) continue;
        found.push_back({look_of(game, row.id), known ? std::optional(row.id) : std::nullopt, game.texts[called]});
    }
    // Their own order would give the kinds away.
    std::ranges::sort(found, {}, &Discovery::look);
    return found;
}

std::string describe_item(const Game& game, Point at) {
    const Item* top = game.level.items.find(game.level.pile(at).first);
    const ItemKind kind = apparent_item(game, at);
    const bool close_by = steps_between(at, game.hero_body().at) <= 1 && game.sight.visible.has(at);
    if (top != nullptr && top->kind == kind && close_by) return long_name(perceive(game, *top));
    const bool examined = top != nullptr && top->kind == kind && top->known.has(Known::looks);
    SeenItem seen = examined ? perceive(game, kind) : from_afar(game, kind);
    if (is_any_of(kind, ItemKind::corpse, ItemKind::statue) && !hallucinating(game))
        seen.species = game.level.memory[at].species;
    return kind == ItemKind::gold_piece ? "some gold pieces" : with_article(kind_name(seen));
}

}  // namespace

View build_view(const Game& game) {
    View view{.hero = game.hero_body().at, .status = build_status(game)};
    whole_map.for_each([&](Point at) { view.map[at] = remembered_cell(game, at); });
    add_bodies(game, view);
    for (const Item* item : in_class_order(game.level.pack(game.hero_body())))
        view.pack.push_back(entry_for(game, *item));
    if (!game.hero.engulfed() && !is_liquid(game.level.terrain(view.hero)) &&
        !(game.sight.blind && is_airborne(game.hero_body()))) {
        for (const Item& item : game.level.pile(view.hero)) view.underfoot.push_back(entry_for(game, item));
    }
    view.rules = game.rules;
    view.discoveries = discoveries_of(game);
    view.clues = game.discoveries.clues;
    if (game.ending) view.epilogue = build_epilogue(game);
    return view;
}

std::string describe_square(const Game& game, Point at) {
    if (!on_map(at)) return std::string(info(Ground::unexplored).name);
    if (const Body* body = game.level.body_at(at)) {
        const Hero& hero = game.hero;
        if (body->is_hero()) {
            return std::string(info(hero.race).adjective) + " " +
                   std::string(role_name(hero.role, body->gender, game.rules.roles)) + " called " + hero.name;
        }
        if (can_spot(game, *body)) return describe_monster(game, *body);
        if (body->disguise) return with_article(kind_name(perceive(game, *body->disguise)));
    }
    if (game.sight.visible.has(at) && worm_across(game.level, at) != nullptr) return "long worm tail";
    const Memory& memory = game.level.memory[at];
    if (memory.recalled.has(Recalled::unseen_monster)) return "remembered, unseen, creature";
    if (memory.recalled.has(Recalled::item)) return describe_item(game, at);
    if (const Trap* trap = game.level.trap_at(at); trap != nullptr && trap->seen)
        return std::string(info(trap->kind).name);
    const std::string ground(info(apparent_ground(game, at)).name);
    // A high altar keeps its secret until the hero is beside it.
    const bool altar_in_view = memory.ground == Ground::altar && game.sight.visible.has(at) &&
                               (game.level.site != Site::astral || steps_between(at, game.hero_body().at) <= 1);
    return altar_in_view ? std::string(name_of(game.level.tile(at).alignment)) + " " + ground : ground;
}

}  // namespace naiad
