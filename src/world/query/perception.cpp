#include "world/query/perception.hpp"
#include <algorithm>
#include "world/query/accounts.hpp"
#include "world/query/load.hpp"
#include "world/query/places.hpp"

namespace naiad {
namespace {

constexpr int telepathy_radius = 8;

Ground wall_of(WallShape shape) { return static_cast<Ground>(index_of(Ground::vertical_wall) + index_of(shape)); }

void add_lock_and_contents(const Level& level, const Item& container, EnumSet<Known> known, SeenItem& seen) {
    if (has_lock(container.kind) && known.has(Known::lock)) {
        if (container.is(ItemFlag::broken)) seen.details.add(SeenDetail::broken);
        else seen.details.add(container.is(ItemFlag::locked) ? SeenDetail::locked : SeenDetail::unlocked);
    }
    if (!known.has(Known::contents)) return;
    seen.details.set(SeenDetail::empty, !container.contents);
    seen.stacks_inside = level.contents(container).size();
}

void add_filling(const Game& game, const Item& item, bool inside_known, SeenItem& seen) {
    if (item.kind == ItemKind::shaped_key) seen.filling = key_shapes[item.shape];
    if (item.kind == ItemKind::slime_mold) seen.filling = game.settings.fruit;
    if (is_any_of(item.kind, ItemKind::tin, ItemKind::egg) && !inside_known) return;
    seen.species = item.species;
    if (item.is(ItemFlag::spinach)) seen.filling = "spinach";
}

void read_price_tag(const Level& level, const Item& item, SeenItem& seen) {
    const Item& holder = outermost(level, item);
    const auto is_shown_here = [&](const Shop& shop) {
        return shop.tended && shop.has_customer && is_on_sale_at(shop, holder.at);
    };
    seen.price = price_with_contents(level, item);
    seen.details.set(SeenDetail::priced_contents, item.price == 0);
    seen.details.set(SeenDetail::for_sale, holder.place == Place::floor);
    seen.details.set(SeenDetail::no_charge, item.is(ItemFlag::no_charge) && item.place == Place::floor &&
                                                item.kind != ItemKind::gold_piece &&
                                                std::ranges::any_of(level.shops, is_shown_here));
}

SeenItem with_knowledge(const Game& game, const Level& level, const Item& item, EnumSet<Known> known, bool kind_known) {
    const bool looked_at = known.has(Known::looks);
    const bool identified = item.type().appearance.empty() || (looked_at && kind_known);
    SeenItem seen{.kind = identified ? item.kind : game.appearances[item.kind],
                  .edition = game.rules.items,
                  .count = item.count,
                  .recharges = item.recharges,
                  .erosion = item.erosion,
                  .corrosion = item.corrosion,
                  .material = material_of(game, item),
                  .slot = item.slot,
                  .called = game.texts[game.discoveries.called[item.kind]]};
    seen.details.set(SeenDetail::looked_at, looked_at);
    seen.details.set(SeenDetail::identified, identified);
    seen.details.set(SeenDetail::proof, item.is(ItemFlag::proof) && known.has(Known::proof));
    seen.details.set(SeenDetail::greased, item.is(ItemFlag::greased));
    seen.details.set(SeenDetail::diluted, item.is(ItemFlag::diluted) && looked_at);
    seen.details.set(SeenDetail::poisoned, item.is(ItemFlag::poisoned));
    seen.details.set(SeenDetail::lit, item.is(ItemFlag::lit));
    seen.details.set(SeenDetail::partly_eaten, item.nutrition_eaten > 0);
    seen.details.set(SeenDetail::two_handed_grip, item.type().is(ItemTrait::two_handed));

    seen.details.set(SeenDetail::second_weapon, game.hero.two_weapons);
    seen.details.set(SeenDetail::attached, item.is(ItemFlag::attached));
    if (is_container(item.kind)) add_lock_and_contents(level, item, known, seen);
    seen.details.set(SeenDetail::wet, item.wetness > 0);

    seen.details.set(SeenDetail::spelt_out, !game.settings.implies_uncursed);
    if (item.price > 0 || !level.shops.empty()) read_price_tag(level, item, seen);
    if (game.settings.shows_weights && game.settings.mode == Mode::wizard) seen.weight = weight_of(level, item);

    const bool number_known = known.has(Known::number);
    if (known.has(Known::beatitude)) seen.beatitude = item.beatitude;
    if (number_known && item.type().is_enchantable() && (identified || item.item_class() != ItemClass::ring)) {
        seen.enchantment = item.enchantment;
    }
    if (number_known && item.type().has_charges()) seen.charges = item.charges;
    add_filling(game, item, number_known, seen);

    if (item.artifact != Artifact::none && identified && number_known) seen.artifact = item.artifact;
    else if (looked_at) seen.name = item.artifact == Artifact::none ? game.texts[item.name] : item.legend().name;
    return seen;
}

/// Empty for all but priests and angels. A high priest's would give the altar away, and shows only close by.
std::string_view god_served_by(const Game& game, const Body& body) {
    const std::optional<Alignment> god = body.form == Species::angel ? body.god : god_of(game.level, body);
    const bool is_secret = game.level.site == Site::astral && body.form == Species::high_priest &&
                           steps_between(body.at, game.hero_body().at) > 1;
    return god && !is_secret ? game.god(*god) : "";
}

bool has_ladders(const Level& level, Point at) { return info(level.branch).has_ladders || level.is_in_keep(at); }

bool is_hidden_by_gas(const Level& level, Point at) {
    return std::ranges::any_of(level.clouds, [at](const GasCloud& cloud) { return cloud.covers(at); });
}

/// Each thing that is worn counts, and all artifacts together count as one.
int telepathic_strength(const Game& game) {
    if (!game.rules.telepathy_adds_up) return 1;
    int worn = 0;
    bool has_artifact = false;
    for (const Item& item : game.level.pack(game.hero_body())) {
        worn += item.worn() && item.type().confers.has(Property::telepathy) ? 1 : 0;
        has_artifact = has_artifact || item.legend().carried.has(Property::telepathy);
    }
    return std::max(1, worn + (has_artifact ? 1 : 0));
}

}  // namespace

bool can_see(const Game& game, const Body& body) {
    if (game.sight.blind || body.is(Mood::hidden) ||
        (!game.sight.in_line.has(body.at) && !game.sight.visible.has(body.at)))
        return false;
    if (game.hero.engulfed()) return body.id == game.hero.held_by;
    if (!game.level.clouds.empty() && !body.is_hero() && is_hidden_by_gas(game.level, body.at)) return false;
    const Body& hero = game.hero_body();
    if (body.has(Property::invisibility) && !hero.has(Property::see_invisible)) return false;
    return game.sight.visible.has(body.at) || (hero.has(Property::infravision) && body.is(Trait::warm));
}

bool can_sense(const Game& game, const Body& body) {
    const Body& hero = game.hero_body();
    if (hero.has(Property::detect_monsters)) return true;
    if (game.polymorphed() && hero.is_vampire() && body.species().traits.has_any({Trait::human, Trait::elf}))
        return true;
    if (const Item* weapon = game.level.equipped(hero, Slot::weapon);
        weapon != nullptr && is_warned_of(weapon->artifact, body))
        return true;
    if (!hero.has(Property::telepathy) || body.is(Trait::mindless)) return false;
    // Only telepathy from gear works with the eyes open, and then only nearby.
    return game.sight.blind ||
           (hero.granted().has(Property::telepathy) &&
            squared_distance(hero.at, body.at) <= telepathy_radius * telepathy_radius * telepathic_strength(game));
}

SeenBody in_plain_view(const Game& game, const Body& body) {
    const bool person = body.is(Trait::humanoid) || body.is(Trait::proper_name);
    return {.as = body.is_hero() ? Perceived::hero : Perceived::monster,
            .edition = body.edition,
            .species = body.likeness.value_or(body.form),
            .gender = person ? body.gender : Gender::neuter,
            .tame = body.tame(),
            .invisible = body.has(Property::invisibility),
            .name = game.texts[body.name],
            .god = god_served_by(game, body)};
}

SeenBody perceive(const Game& game, const Body& body) {
    return body.is_hero() || can_spot(game, body) ? in_plain_view(game, body) : SeenBody{};
}

SeenItem perceive(const Game& game, const Item& item) { return perceive(game, game.level, item); }

SeenItem perceive(const Game& game, const Level& level, const Item& item) {
    EnumSet<Known> known = item.known;
    if (!game.hero_body().has(Property::blindness)) known.add(Known::looks);
    if (game.hero.role == Role::priest) known.add(Known::beatitude);
    return with_knowledge(game, level, item, known, knows_kind(game, item.kind));
}

SeenItem in_truth(const Game& game, const Item& item) {
    return with_knowledge(game, game.level, item, {Known::looks, Known::beatitude, Known::number, Known::proof}, true);
}

SeenItem perceive(const Game& game, ItemKind kind) {
    return with_knowledge(game, game.level, Item{.kind = kind, .edition = game.rules.items}, {Known::looks},
                          knows_kind(game, kind));
}

bool knows_kind(const Game& game, ItemKind kind) {
    return game.catalogue().items[kind].appearance.empty() || game.discoveries.identified.has(kind);
}

Ground ground_of(const Level& level, Point at) {
    const Tile& tile = level.tile(at);
    const bool vertical = tile.shape == WallShape::vertical;
    switch (tile.terrain) {
        case Terrain::stone:
        case Terrain::secret_corridor: return Ground::stone;
        case Terrain::wall:
        case Terrain::secret_door: return wall_of(tile.shape);
        case Terrain::tree: return Ground::tree;
        case Terrain::closed_door: return vertical ? Ground::vertical_closed_door : Ground::horizontal_closed_door;
        case Terrain::iron_bars: return Ground::iron_bars;
        case Terrain::pool:
        case Terrain::moat:
        case Terrain::deep_water: return Ground::water;
        case Terrain::raised_drawbridge: return Ground::raised_drawbridge;
        case Terrain::drawbridge: return Ground::drawbridge;
        case Terrain::air: return Ground::air;
        case Terrain::lava: return Ground::lava;
        case Terrain::ice: return Ground::ice;
        case Terrain::cloud: return Ground::cloud;
        case Terrain::open_door: return vertical ? Ground::vertical_open_door : Ground::horizontal_open_door;
        case Terrain::doorway: return Ground::doorway;
        case Terrain::corridor: return Ground::corridor;
        case Terrain::floor: return level.lit().has(at) ? Ground::floor : Ground::dark_floor;
        case Terrain::up_stairs: return has_ladders(level, at) ? Ground::up_ladder : Ground::up_stairs;
        case Terrain::down_stairs: return has_ladders(level, at) ? Ground::down_ladder : Ground::down_stairs;
        case Terrain::fountain: return Ground::fountain;
        case Terrain::sink: return Ground::sink;
        case Terrain::altar: return Ground::altar;
        case Terrain::throne: return Ground::throne;
        case Terrain::grave: return Ground::grave;
    }
    return Ground::stone;
}

std::optional<ItemKind> kind_with_look(const Game& game, ItemKind look) {
    for (const ItemKind kind : game.catalogue().kinds_that_look_like(look)) {
        if (look_of(game, kind) == look) return kind;
    }
    return std::nullopt;
}

ItemKind look_of(const Game& game, ItemKind kind) {
    if (shuffled_range_of(kind) != nullptr || !game.catalogue().has(kind)) return game.appearances[kind];
    if (game.catalogue().items[kind].appearance.empty()) return kind;
    const std::span<const ItemKind> alike = game.catalogue().kinds_that_look_like(kind);
    if (alike.size() == 1) return alike.front();
    const auto place = static_cast<std::uint64_t>(std::ranges::find(alike, kind) - alike.begin());
    return alike[(place + Stream{game.seed}.fork(index_of(alike.front())).next() % alike.size()) % alike.size()];
}

SeenItem from_afar(const Game& game, ItemKind kind) {
    SeenItem seen = perceive(game, kind);
    if (game.catalogue().items[kind].appearance.empty()) return seen;
    seen.kind = game.appearances[kind];
    seen.details = {};
    return seen;
}

int danger_of(const Game& game, const Body& monster) {
    constexpr int reach = 100;
    const Body& hero = game.hero_body();
    if (monster.is_hero() || !monster.hostile() || !hero.has(Property::warning) ||
        squared_distance(hero.at, monster.at) >= reach)
        return 0;
    return std::min(monster.level / 4, 5);
}

ItemKind emblem_of(const Game& game, ItemKind kind) {
    if (shuffled_range_of(kind) != nullptr || !game.catalogue().has(kind)) return game.appearances[kind];
    if (knows_kind(game, kind)) return kind;
    const std::span<const ItemKind> alike = game.catalogue().kinds_that_look_like(kind);
    return *std::ranges::find_if(alike, [&](ItemKind other) { return !knows_kind(game, other); });
}

bool is_warned_of(Artifact weapon, const Body& body) {
    if (weapon == Artifact::grimtooth) return body.is(Trait::elf);
    return is_any_of(weapon, Artifact::sting, Artifact::orcrist) && body.is(Trait::orc);
}

}  // namespace naiad
