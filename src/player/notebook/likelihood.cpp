#include "player/notebook/likelihood.hpp"

#include <algorithm>

#include "lore/editions/catalogue.hpp"
#include "lore/items/sink_clues.hpp"
#include "lore/items/trade.hpp"
#include "lore/items/wand_signs.hpp"

namespace naiad {
namespace {

using enum ItemKind;

/// Rare enough not to clutter the list, but never ruled out.
constexpr double long_shot = 0.002;

bool is_missed(Sign sign, const Clue& clue) {
    return info(sign).needs_sight && clue.circumstances.has(Circumstance::blind);
}

double by_sink(const Clue& clue, ItemKind ring, const Ruleset& rules) {
    // It may have found nothing to eat.
    if (ring == ring_of_hunger && clue.sign == Sign::none) return 1;
    const auto gives = [&](const SinkClue& row, bool negative) {
        const Sign sign =
            as_noticed(sign_of(row, negative, rules), clue.circumstances.has(Circumstance::hallucinating));
        return clue.sign == (is_missed(sign, clue) ? Sign::none : sign);
    };
    const auto explains = [&](const SinkClue& row) {
        return row.ring == ring && (gives(row, false) || gives(row, true));
    };
    return std::ranges::any_of(sink_clues, explains) || std::ranges::any_of(sink_deeds, explains) ? 1 : 0;
}

double by_engraving(const Clue& clue, ItemKind wand) {
    const bool blind = clue.circumstances.has(Circumstance::blind);
    if (is_any_of(wand, wand_of_wishing, wand_of_enlightenment) || (wand == wand_of_light && !blind)) return 0;
    if (wand == wand_of_create_monster && clue.sign == Sign::none) return blind ? 1 : long_shot;
    const WandSign* row = sign_of(wand);
    const bool shows = row != nullptr && !is_missed(row->sign, clue) &&
                       (!row->needs_engraving || clue.circumstances.has(Circumstance::over_engraving));
    return clue.sign == (shows ? row->sign : Sign::none) ? 1 : 0;
}

double by_use(const Clue& clue, const ItemInfo& row) {
    constexpr double has_no_bonus = 0.025;
    if (clue.shown) return clue.shown == row.id ? 1 : 0;
    if (clue.effect == Effect::idle_ring && shows_its_bonus(row.id)) return has_no_bonus;
    return may_show(row, clue.effect) ? 1 : 0;
}

/// What one of a kind may be worth to a shopkeeper, with the chance of each.
std::vector<std::pair<int, double>> costs_of(const ItemInfo& row) {
    if (row.id == potion_of_water) return {{0, 0.75}, {row.cost, 0.25}};
    // What has been used past its last charge is worthless.
    std::vector<std::pair<int, double>> costs{{row.cost, 1}, {0, row.has_charges() ? long_shot : 0}};
    if (!is_any_of(row.item_class, ItemClass::weapon, ItemClass::armor)) return costs;
    constexpr int highest_enchantment = 99;
    double chance = 0.1;
    for (int plus = 1; plus <= highest_enchantment; ++plus, chance /= 3)
        costs.emplace_back(row.cost + 10 * plus, chance);
    return costs;
}

/// Glass is passed off as any jewel of its colour.
std::vector<std::pair<int, double>> costs_as_jewel(const ItemInfo& glass, const Ruleset& rules) {
    std::vector<std::pair<int, double>> costs;
    for (const ItemInfo& jewel : catalogues[rules.items].between(dilithium_crystal, jade)) {
        if (jewel.exists() && jewel.appearance == glass.appearance) costs.emplace_back(jewel.cost, 1);
    }
    for (auto& [cost, chance] : costs) chance /= static_cast<double>(costs.size());
    return costs;
}

int cost_of_stack(int each, const Clue& clue) {
    return static_cast<int>(std::min<std::int64_t>(std::int64_t{each} * clue.count, INT32_MAX / 2));
}

double by_offer_for_pebble(const Clue& clue, ItemKind stone, Customer customer, const Ruleset& rules) {
    const auto explains = [&](int cycle) {
        return selling_price(cost_of_stack(pebble_value(stone, cycle), clue), customer, false, rules) == clue.price;
    };
    return static_cast<double>(std::ranges::count_if(pebble_cycles, explains)) / pebble_cycles.size();
}

double by_price(const Clue& clue, const ItemInfo& row, const Ruleset& rules) {
    const Customer customer{clue.charisma, clue.circumstances.has(Circumstance::gullible)};
    if (clue.evidence == Evidence::offer && !rules.honest_gem_prices &&
        (is_valuable_gem(row.id) || is_glass_gem(row.id)))
        return by_offer_for_pebble(clue, row.id, customer, rules);
    const bool passed_off = is_glass_gem(row.id) && !rules.honest_gem_prices;
    const double whim = passed_off ? 0 : 0.25;
    double chance = 0;
    for (const auto& [cost, weight] : passed_off ? costs_as_jewel(row, rules) : costs_of(row)) {
        for (const bool worse : {false, true}) {
            int price = clue.evidence == Evidence::offer
                            ? selling_price(cost_of_stack(cost, clue), customer, worse, rules)
                            : buying_price(cost, customer, worse, rules);
            if (clue.circumstances.has(Circumstance::resented)) price = with_surcharge(price);
            if (price == clue.price) chance += weight * (worse ? whim : 1 - whim);
        }
    }
    return chance;
}

}  // namespace

double likelihood(const Clue& clue, ItemKind kind, const Ruleset& rules) {
    switch (clue.evidence) {
        case Evidence::sink: return by_sink(clue, kind, rules);
        case Evidence::engraving: return by_engraving(clue, kind);
        case Evidence::asking_price:
        case Evidence::offer: return by_price(clue, catalogues[rules.items].items[kind], rules);
        case Evidence::use: return by_use(clue, catalogues[rules.items].items[kind]);
        case Evidence::wish: break;
    }
    return kind == clue.wished ? 1 : 0;
}

}  // namespace naiad
