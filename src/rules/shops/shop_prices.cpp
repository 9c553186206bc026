#include "rules/shops/shop_prices.hpp"
#include <algorithm>
#include "world/query/belongings.hpp"
#include "world/query/measures.hpp"

namespace naiad {
namespace {

Customer as_customer(const Game& game) {
    const Body& hero = game.hero_body();
    const bool shirt_shows = hero.equipment[Slot::shirt] && !hero.equipment[Slot::suit] && !hero.equipment[Slot::cloak];
    const bool green = game.hero.role == Role::tourist && hero.level < highest_level / 2;
    return {attribute(game, Attribute::charisma),
            shirt_shows || green || wears(game.level, hero, Slot::helm, ItemKind::dunce_cap)};
}

/// A candle that has been lit has less than its full time left.
bool is_used_candle(const Item& item) { return is_candle(item.kind) && item.fuel < 20 * item.type().cost; }

int worth_of_gifts(const SpeciesInfo& species) {
    using enum Property;
    constexpr std::pair<Property, int> worths[] = {
        {acid_resistance, 1},  {fire_resistance, 2},    {cold_resistance, 2},  {poison_resistance, 2},
        {sleep_resistance, 3}, {stoning_resistance, 3}, {shock_resistance, 4}, {disintegration_resistance, 5}};
    int worth = species.is_unique() ? 50 : 0;
    for (const auto& [gift, points] : worths) worth += species.corpse_conveys.has(gift) ? points : 0;
    if (species.is(Trait::teleports)) worth += 2;
    if (species.is(Trait::teleport_control)) worth += 3;
    if (is_any_of(species.id, Species::floating_eye, Species::mind_flayer, Species::master_mind_flayer)) worth += 5;
    return worth;
}

int worth_of_flesh(const Item& item) {
    if (!item.species || !is_any_of(item.kind, ItemKind::corpse, ItemKind::tin, ItemKind::egg)) return 0;
    const SpeciesInfo& species = item.creature();
    const int meat = item.kind == ItemKind::corpse ? std::max(1, species.nutrition / 30) : 0;
    return (std::max(1, 2 * (species.level - 1)) + meat) * (1 + worth_of_gifts(species));
}

int cost_of(const Ruleset& rules, const Item& item) {
    const bool worthless = item.nutrition_eaten > 0 || item.charges < 0 ||
                           (item.kind == ItemKind::potion_of_water && item.blessing() == 0);
    if (worthless) return 0;
    int cost = item.artifact == Artifact::none ? item.type().cost : item.legend().cost;
    if (rules.flesh_is_priced_by_kind) cost += worth_of_flesh(item);
    if (is_used_candle(item)) cost /= 2;
    if (is_glob(item.kind)) cost *= 1 + (item.extra_weight + item.type().weight - 1) / item.type().weight;
    return cost +
           (is_any_of(item.item_class(), ItemClass::weapon, ItemClass::armor) ? 10 * std::max(0, item.enchantment) : 0);
}

bool is_never_bought(const Item& item) {
    return item.price > 0 || is_used_candle(item) ||
           is_any_of(item.kind, ItemKind::gold_piece, ItemKind::heavy_iron_ball, ItemKind::iron_chain);
}

bool is_stone(const Item& item) { return is_valuable_gem(item.kind) || is_glass_gem(item.kind); }

/// A whim that stays the same for the same thing, so that asking again changes nothing.
int whim(const Game& game, std::uint64_t thing, int choices) {
    Stream stream =
        Stream{game.seed}
            .fork(static_cast<std::uint64_t>(game.level.depth) + greatest_depth * index_of(game.level.branch))
            .fork(thing);
    return Dice(stream).below(choices);
}

/// Glass is passed off as a jewel of its colour.
int cost_as_jewel(const Game& game, ItemKind glass) {
    SmallList<int, 8> costs;
    for (const ItemInfo& jewel : game.catalogue().between(ItemKind::dilithium_crystal, ItemKind::jade)) {
        if (jewel.exists() && jewel.appearance == info(glass).appearance) costs.push_back(jewel.cost);
    }
    return costs.empty() ? 0 : costs[whim(game, index_of(glass), static_cast<int>(costs.size()))];
}

}  // namespace

bool deals_in(const Shop& shop, const Item& item) {
    return std::ranges::any_of(catalogues[item.edition].trades[shop.trade].wares, [&](const Wares& wares) {
        if (wares.kind) return wares.kind == item.kind;
        return is_any_of(wares.item_class, ItemClass::other, item.item_class()) &&
               (!wares.vegetarian || is_vegetarian_ware(item.type()));
    });
}

int asking_price(const Game& game, const Shop& shop, const Item& item) {
    const bool unknown = !knows_kind(game, item.kind);
    const bool passed_off = unknown && !game.rules.honest_gem_prices && is_glass_gem(item.kind);
    int cost = passed_off ? cost_as_jewel(game, item.kind) : cost_of(game.rules, item);
    if (item.item_class() == ItemClass::food && game.hero.hunger >= Hunger::hungry)
        cost *= static_cast<int>(game.hero.hunger);
    const int price =
        buying_price(cost, as_customer(game), unknown && !passed_off && whim(game, item.id.bits, 4) == 0, game.rules) *
        (item.artifact == Artifact::none ? 1 : 4);
    return shop.surcharge ? with_surcharge(price) : price;
}

Pricing pricing_in(const Game& game, const Shop& shop) {
    const auto [charisma, is_dupe] = as_customer(game);
    return {game.level.items.loans(), charisma, is_dupe, shop.surcharge, game.hero.hunger, game.discoveries.identified};
}

int offered_price(const Game& game, const Shop& shop, const Item& item) {
    int total = 0;
    for (const Item& inside : game.level.contents(item)) total += offered_price(game, shop, inside);
    if (!deals_in(shop, item) || is_never_bought(item)) return total;
    const bool unknown = !knows_kind(game, item.kind);
    const int count = std::min(item.count, 1000);

    if (unknown && !game.rules.honest_gem_prices && is_stone(item))
        return selling_price(pebble_value(item.kind, pebble_cycles[whim(game, shop.keeper.bits, 3)]) * count,
                             as_customer(game), false, game.rules);
    const int cost = cost_of(game.rules, item) / (item.artifact == Artifact::none ? 1 : 4);
    return total +
           selling_price(cost * count, as_customer(game), unknown && whim(game, shop.keeper.bits, 4) == 0, game.rules);
}

std::optional<Clue> price_clue(const Game& game, const Shop& shop, const Item& item, Evidence evidence) {
    const bool asked = evidence == Evidence::asking_price;
    if (item.artifact != Artifact::none || item.contents || item.item_class() == ItemClass::food ||
        is_used_candle(item))
        return std::nullopt;
    const Customer customer = as_customer(game);
    Clue clue{.evidence = evidence,
              .price = asked ? asking_price(game, shop, item) : offered_price(game, shop, item),
              .count = asked ? 1 : std::min(item.count, 1000),
              .charisma = customer.charisma};
    clue.circumstances.set(Circumstance::gullible, customer.gullible);
    clue.circumstances.set(Circumstance::resented, asked && shop.surcharge);
    return clue;
}

void note_quote(Play& play, const Item& item, Evidence evidence, int price) {
    if (price <= 0 || item.artifact != Artifact::none || item.contents || item.species ||
        (play.blind() && !item.known.has(Known::looks)))
        return;
    for (Quote& quote : play.game.discoveries.quotes) {
        if (quote.kind != item.kind || quote.evidence != evidence) continue;
        quote.least = std::min(quote.least, price);
        quote.most = std::max(quote.most, price);
        return;
    }
    play.game.discoveries.quotes.push_back({item.kind, evidence, price, price});
}

}  // namespace naiad
